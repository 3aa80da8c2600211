import { DAY, HOUR, iso } from '#core/base/clock';
import {
  clusterById,
  definePart,
  defineState,
  found,
  pollRequest,
  requestStatusOf,
  stableUuid,
  startJob,
  type Context,
  type Fields,
} from '../../kit';
import { connectedCluster, perCluster } from '../../kit/clusters';

const CASE = '500Dn00000481516';
const CLOSED = { isTunnelEnabled: false };
const OK = { status: { code: 'OK' } };

const opened = (at: number) => ({
  isTunnelEnabled: true,
  port: 14022,
  enabledTime: iso(at),
  lastActivityTime: iso(at),
});

const tunnels = perCluster('support-tunnels', ({ id, nodes }, { anchor }) => {
  const isHelped = id === stableUuid('cluster', 'frankfurt-01');
  return new Map<string, Fields>(
    nodes.map((node, index) => [node.id, isHelped && index === 0 ? opened(anchor - 6 * HOUR) : CLOSED]),
  );
});
const portal = defineState('support-portal', () => ({ username: 'backup-team@acme.example' }));

type Input<More = object> = { input: More & { clusterUuid: string; id: string } };

export default definePart({
  queries: {
    tunnelStatus: ({ input }: Input, context) =>
      found(tunnels.on(context, input.clusterUuid).get(input.id), 'Node', input.id),
    supportBundle(args: Input, context) {
      const status = pollRequest(args, context);
      const href = `https://${clusterById(context.world, args.input.clusterUuid).address}/download_dir/bundle.tar.gz`;
      return { ...status, links: status.status === 'SUCCEEDED' ? [{ rel: 'download', href }] : [] };
    },
    isLoggedIntoRubrikSupportPortal: (_, { world }) => ({
      ...portal(world),
      isLoggedIn: !!portal(world).username,
    }),
    supportCaseComments: ({ caseId }: { caseId: string }, { world }) => ({
      comments: found(caseId === CASE, 'Case', caseId) && [
        {
          createdByName: 'Support',
          createdDate: iso(world.anchor - DAY),
          commentBody: 'Please open a tunnel to frankfurt-01.',
        },
      ],
    }),
  },
  mutations: {
    updateTunnelStatus({ input }: Input<{ config: typeof CLOSED }>, context: Context) {
      const own = tunnels.on(context, input.clusterUuid, 'MANAGE_SUPPORT_TUNNEL');
      found(own.has(input.id), 'Node', input.id);
      const output = input.config.isTunnelEnabled ? opened(context.now) : CLOSED;
      own.set(input.id, output);
      return { output };
    },
    generateSupportBundle({ input }: Input, context) {
      const cluster = connectedCluster(context, input.clusterUuid, 'MANAGE_SUPPORT_BUNDLE');
      return requestStatusOf(startJob(context, { type: 'Support', cluster, what: 'support bundle' }));
    },
    supportPortalLogin({ input }: { input: { username: string } }, { world }) {
      portal(world).username = input.username;
      return OK;
    },
    logoutFromRubrikSupportPortal(_, { world }) {
      portal(world).username = '';
      return OK;
    },
  },
});
