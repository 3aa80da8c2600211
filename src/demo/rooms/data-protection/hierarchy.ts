import { ancestorsOf, containersOf, TOP_LEVEL } from '../../estate/containers';
import { holdersOf } from '../../estate/inheritance';
import { kindOf } from '../../estate/kinds';
import {
  connection,
  contains,
  definePart,
  filtered,
  invalid,
  remembered,
  requires,
  stableUuid,
} from '../../kit';
import type { Context, PageArguments, Tests, World } from '../../kit';
import { byThingName, thingView, type Thing } from '../../views/container';

interface Texts {
  field: string;
  texts: string[];
}

type Search = PageArguments & { typeFilter?: string[]; filter?: Texts[] };

const says = (value: boolean, { texts }: Texts) => texts.includes(String(value));

const GHOST_ID = stableUuid('ghost', 'crm-01');

const isGhost = ({ id }: Thing) => id === GHOST_ID;

/** An earlier crm-01, long gone. Only a search of the whole inventory still finds it. */
const ghostsOf = (world: World): Thing[] =>
  [...world.workloads.values()]
    .filter(({ name }) => name === 'crm-01')
    .slice(0, 1)
    .map((workload) => ({ ...workload, id: GHOST_ID, snapshots: [] }));

function patternOf(text: string): RegExp {
  try {
    return new RegExp(text, 'i');
  } catch {
    throw invalid(`"${text}" is not a regular expression`);
  }
}

export const hierarchyTests = (world: World): Tests<Thing> => ({
  NAME: ({ name }, { texts }: Texts) => texts.some((text) => contains(name, text)),
  NAME_EXACT_MATCH: ({ name }, { texts }: Texts) => texts.includes(name),
  REGEX: ({ name }, { texts }: Texts) => texts.some((text) => patternOf(text).test(name)),
  CLUSTER_ID: ({ cluster }, { texts }: Texts) => cluster && texts.includes(cluster.id),
  ANCESTOR_ID: (thing, { texts }: Texts) => holdersOf(world, thing).some(({ id }) => texts.includes(id)),
  EFFECTIVE_SLA: (thing, { texts }: Texts) => 'slaId' in thing && texts.includes(thing.slaId),
  IS_RELIC: (thing, given: Texts) => says('isRelic' in thing && thing.isRelic, given),
  IS_GHOST: (thing, given: Texts) => says(isGhost(thing), given),
  IS_ARCHIVED: (thing, given: Texts) => says(isGhost(thing), given),
  IS_ACTIVE: (_, given: Texts) => says(true, given),
  IS_REPLICATED: (thing, given: Texts) => says('primaryId' in thing && thing.primaryId !== undefined, given),
});

const everything = (world: World): Thing[] => [
  ...[...world.workloads.values()].filter((workload) => kindOf(workload).typename),
  ...containersOf(world).byId.values(),
];

const matching = (world: World, { typeFilter, filter }: Search, withGhosts = false) =>
  remembered(world, ['descendants', typeFilter, filter, withGhosts], () =>
    filtered(
      [...everything(world), ...(withGhosts ? ghostsOf(world) : [])],
      filter,
      hierarchyTests(world),
    ).filter(({ objectType }) => !typeFilter?.length || typeFilter.includes(objectType)),
  );

const pageOf = (context: Context, things: Thing[], args: PageArguments) =>
  connection(things, args, (thing) => thingView(context, thing));

function isUnder(world: World, thing: Thing, wanted: string) {
  const root =
    'root' in thing ? thing.root : (ancestorsOf(world, thing)[0]?.root ?? TOP_LEVEL[thing.objectType]);
  return root === wanted;
}

export default definePart({
  queries: {
    inventoryRoot(_, context) {
      requires(context, 'VIEW_INVENTORY');
      return {
        descendantConnection: (args: Search) => pageOf(context, matching(context.world, args, true), args),
      };
    },
    inventorySubHierarchyRoot({ rootEnum }: { rootEnum: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      const under = (args: Search) =>
        matching(world, args).filter((thing) => isUnder(world, thing, rootEnum));
      const tops = (args: Search) => under(args).filter((thing) => ancestorsOf(world, thing).length === 0);
      return {
        rootEnum,
        descendantConnection: (args: Search) => pageOf(context, under(args), args),
        topLevelDescendantConnection: (args: Search) => pageOf(context, byThingName(tops(args)), args),
      };
    },
    globalSearchResults(args: Search, context) {
      requires(context, 'VIEW_INVENTORY');
      return pageOf(context, byThingName(matching(context.world, args)), args);
    },
  },
  fields: {
    workload(workload, { world }) {
      const none = (args: PageArguments) => connection([], args);
      return {
        numWorkloadDescendants: 0,
        logicalPath: () => ancestorsOf(world, workload).map((above) => ({ ...above, fid: above.id })),
        logicalChildConnection: none,
        physicalChildConnection: none,
      };
    },
  },
});
