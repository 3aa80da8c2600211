import { connection, definePart, requires, slaById, slaView, startJob } from '../../kit';
import type { PageArguments, Sla, World } from '../../kit';

const clusterOf = (world: World, sla: Sla) => world.clusters.get(sla.localClusterId ?? '');

export default definePart({
  queries: {
    clusterSlaDomains(args: PageArguments, context) {
      requires(context, 'VIEW_SLA', 'MANAGE_SLA');
      const { world } = context;
      const local = [...world.slas.values()].filter(({ localClusterId }) => localClusterId);
      return connection(local, args, (sla) => {
        const isEligible = clusterOf(world, sla)?.status === 'Connected';
        const eligibility = {
          isEligible,
          ineligibilityReason: isEligible ? 'NOT_APPLICABLE' : 'CLUSTER_DISCONNECTED',
        };
        return { ...slaView(context, sla.id), upgradeInfo: { eligibility } };
      });
    },
  },
  mutations: {
    upgradeSlas({ input }: { input: { slaIds: string[] } }, context) {
      requires(context, 'MODIFY_SLA', 'MANAGE_SLA');
      const slas = input.slaIds.map((id) => slaById(context.world, id));
      const start = (sla: Sla) => {
        const cluster = clusterOf(context.world, sla);
        if (!cluster) return { slaId: sla.id, taskchainId: '', errMsg: 'The SLA domain is global already' };
        const onSuccess = () =>
          void Object.assign(sla, { __typename: 'GlobalSlaReply', localClusterId: undefined });
        const job = startJob(context, {
          type: 'Configuration',
          cluster,
          what: `upgrade of ${sla.name}`,
          onSuccess,
        });
        return { slaId: sla.id, taskchainId: job.id, errMsg: '' };
      };
      return { slasTaskchainInfo: slas.map(start) };
    },
  },
});
