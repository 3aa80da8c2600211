import { present } from '#core/base/collections';
import { bool, num, query, str, type Data, type Session } from '#core/model';

const digest = {
  digestId: num,
  digestName: str,
  frequency: num,
  isImmediate: bool,
  includeEvents: bool,
  includeAudits: bool,
  creatorEmailAddress: str,
  recipientUserId: str,
  clusterUuids: [str],
  eventDigestConfig: {
    emailAddresses: [str],
    activitySeverity: [str],
    activityStatus: [str],
    activityType: [str],
    auditType: [str],
    clusters: [str],
    objectType: [str],
  },
};
const digests = query('allDistributionListDigests', {}, [digest]);

export type Digest = Data<typeof digest>;

export const readDigests = async ({ api }: Session) => present(await api.send(digests, {}));
export const recipientsOf = (one: Partial<Digest>) => present(one.eventDigestConfig?.emailAddresses);
