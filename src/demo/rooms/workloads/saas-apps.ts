import { definePart, requires } from '../../kit';
import { backUpEach } from '../../kit/backups';

export default definePart({
  mutations: {
    takeSaasOnDemandSnapshot({ input }: { input: { workloadIds: string[] } }, context) {
      requires(context, 'TAKE_ON_DEMAND_SNAPSHOT');
      const { started, refused } = backUpEach(context, input.workloadIds, ({ slaId }) =>
        context.world.slas.get(slaId),
      );
      return {
        jobIds: started.map(({ id, job }) => ({ rubrikObjectId: id, jobId: job.id })),
        errors: refused.map(({ id, error }) => ({ rubrikObjectId: id, error })),
      };
    },
  },
});
