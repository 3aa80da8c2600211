import { DAY } from '#core/base/clock';
import { userFiles } from '../../estate/downloads';
import { IDENTITIES } from '../../estate/identities';
import { classification, countsOf, FILES, filesOpenTo } from '../../estate/sensitive-data';
import { definePart, found, requires, snapshotById, workloadById, type World } from '../../kit';

/** Sensitive data has grown by a hundredth a day. */
const shareAt = ({ anchor }: World, time: number) =>
  Math.min(1, Math.max(0, 1 - Math.floor((anchor - time) / DAY) / 100));

export default definePart({
  queries: {
    allPolicyRiskSummaries(
      { policyIds, summaryDate }: { policyIds: string[]; summaryDate: string },
      context,
    ) {
      requires(context, 'VIEW_DATA_CLASS_GLOBAL');
      const { world } = context;
      return classification(world)
        .policies.filter(({ id }) => policyIds.includes(id))
        .map(({ id, analyzers }) => {
          const files = FILES.filter((file) => analyzers.some((one) => one.id === file.found.id));
          const { sensitiveFiles, sensitiveHits } = countsOf(files, shareAt(world, Date.parse(summaryDate)));
          return { id, risk: files[0]?.found.risk ?? 'NO_RISK', files: sensitiveFiles, hits: sensitiveHits };
        });
    },
    principalRiskTrend(
      { sid, startTime, endTime }: Record<'sid' | 'startTime' | 'endTime', string>,
      context,
    ) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const { world } = context;
      const identity = found(
        IDENTITIES.find(({ principalId }) => principalId === sid),
        'Principal',
        sid,
      );
      const dates = Array.from({ length: 90 }, (_, at) => world.anchor - (89 - at) * DAY);
      return {
        principalRisk: dates
          .filter((date) => date >= Date.parse(startTime) && date <= Date.parse(endTime))
          .map((date) => ({
            date,
            riskLevel: identity.riskLevel,
            ...countsOf(filesOpenTo(identity), shareAt(world, date)),
          })),
      };
    },
  },
  mutations: {
    exportPermissions({ input }: { input: { objectId: string; snapshotFid: string } }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const { name } = workloadById(context.world, input.objectId);
      found(snapshotById(context.world, input.snapshotFid), 'Snapshot', input.snapshotFid);
      const lines = IDENTITIES.flatMap((identity) =>
        filesOpenTo(identity)
          .filter(({ workload }) => workload === name)
          .map(({ path }) => `${path},${identity.fullName}\n`),
      );
      userFiles(context.world).push({
        id: context.newId(),
        name: `${name}-permissions.csv`,
        type: 'REMEDIATION_PERMISSIONS_CSV',
        userId: context.user.id,
        createdAt: context.now,
        content: () => `Path,Identity\n${lines.join('')}`,
      });
      return { isSuccessful: true };
    },
  },
});
