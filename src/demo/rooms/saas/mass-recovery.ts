import { iso } from '#core/base/clock';
import { connection, definePart, defineState, found, requires, stableUuid, startJob } from '../../kit';
import type { PageArguments } from '../../kit';

type Asked = { input: { groupId: string; lastNumberOfDays: number } };

const GROUP = '5b0f3c1e-7a52-4c8e-9d41-2f6a8e0b7c13';
const USERS = ['priya.nair', 'lena.vogt'];

const latest = defineState('recovery analysis', (world) => ({ days: 7, at: world.anchor }));

const checkGroup = ({ input: { groupId } }: Asked) => found(groupId === GROUP && groupId, 'Group', groupId);

export default definePart({
  queries: {
    m365Mvc(args: PageArguments, context) {
      requires(context, 'VIEW_INVENTORY');
      return connection(['Leadership'], args, (name) => ({
        id: stableUuid('profile', name),
        name,
        groupIds: [GROUP],
        totalUniqueUsers: USERS.length,
        recoveryPlans: [{ name: 'Recent mail' }],
        analysisJob: { status: 'SUCCEEDED' },
      }));
    },
    queryO365RecoveryAnalysisResult(args: Asked, context) {
      requires(context, 'VIEW_INVENTORY');
      checkGroup(args);
      const { days, at } = latest(context.world);
      const [emails, files] = [days * 40, days * 3];
      return {
        estimatedRecoveryTimeSeconds: days * 120,
        metadata: { analysisIntervalDays: days, snapshotTime: iso(at) },
        summary: {
          totalUserCount: USERS.length,
          totalEmails: emails * USERS.length,
          totalOnedriveFiles: files * USERS.length,
          totalSharepointFiles: 0,
        },
        userAnalyses: USERS.map((user) => ({
          userEmail: `${user}@acme.example`,
          exchange: { emailCount: emails },
          onedrive: { fileCount: files },
        })),
      };
    },
  },
  mutations: {
    analyzeO365Mvb(args: Asked, context) {
      requires(context, 'VIEW_INVENTORY');
      checkGroup(args);
      const job = startJob(context, {
        type: 'Discovery',
        what: 'recovery analysis',
        onSuccess: ({ world, now }) =>
          Object.assign(latest(world), { days: args.input.lastNumberOfDays, at: now }),
      });
      return { taskchainId: job.id };
    },
  },
});
