import { retentionOf } from '../../estate/periods';
import { connection, contains, definePart, filtered, requires, slaById, slaView, sorted } from '../../kit';
import type { Filter, ListArguments, Sla, Tests } from '../../kit';
import { protectedCountOf } from '../../views/sla';

interface Given {
  text?: string;
  objectTypeList?: string[];
}

const TESTS: Tests<Sla> = {
  NAME: ({ name }, { text = '' }: Given) => contains(name, text),
  NAME_EXACT_MATCH: ({ name }, { text }: Given) => name === text,
  OBJECT_TYPE: ({ objectTypes }, { objectTypeList = [] }: Given) =>
    objectTypeList.some((type) => objectTypes.includes(type)),
  SHOW_PAUSED_SLAS_ONLY: ({ pausedClusterIds }, { text }: Given) =>
    text !== 'true' || pausedClusterIds.length,
  SHOW_CLUSTER_SLAS_ONLY: ({ localClusterId }, { text }: Given) => text !== 'true' || localClusterId,
};

export default definePart({
  queries: {
    slaDomains(args: ListArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_SLA', 'MANAGE_SLA');
      const { world } = context;
      const slas = sorted(filtered(world.slas.values(), args.filter, TESTS), args, {
        NAME: ({ name }) => name,
        PROTECTED_OBJECT_COUNT: ({ id }) => protectedCountOf(world, id),
        PAUSED_CLUSTER_COUNT: ({ pausedClusterIds }) => pausedClusterIds.length,
        RETENTION: retentionOf,
      });
      return connection(slas, args, ({ id }) => slaView(context, id));
    },
    slaDomain({ id }: { id: string }, context) {
      requires(context, 'VIEW_SLA', 'MANAGE_SLA');
      return slaView(context, slaById(context.world, id).id);
    },
  },
});
