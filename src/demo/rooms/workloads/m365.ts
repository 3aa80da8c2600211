import { definePart, type Resolver } from '../../kit';
import { backUpAll, jobReplyOf, type SlaId } from '../../kit/backups';

const inM365 =
  (type: string): Resolver =>
  ({ input }: { input: { workloadUuids: string[]; retentionSlaId?: SlaId } }, context) =>
    backUpAll(context, [type], input.workloadUuids, input.retentionSlaId).map(jobReplyOf);

export default definePart({
  mutations: {
    backupM365Mailbox: inM365('O365Mailbox'),
    backupM365Onedrive: inM365('O365Onedrive'),
    backupM365Team: inM365('O365Teams'),
    backupM365SharepointDrive: inM365('O365SharePointDrive'),
    backupO365SharepointList: ({ input }: { input: { snappableUuid: string } }, context) =>
      backUpAll(context, ['O365SharePointList'], [input.snappableUuid], undefined).map(jobReplyOf)[0],
    backupO365SharePointSite: ({ input }: { input: { siteFid: string; retentionSlaId?: SlaId } }, context) =>
      backUpAll(context, ['O365Site'], [input.siteFid], input.retentionSlaId).map(jobReplyOf)[0],
  },
});
