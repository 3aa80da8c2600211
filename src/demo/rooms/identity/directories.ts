import { iso } from '#core/base/clock';
import { ancestorsOf, containersOf } from '../../estate/containers';
import { dntOf, IDENTITIES, sidOf } from '../../estate/identities';
import {
  connection,
  contains,
  definePart,
  filtered,
  hierarchyView,
  isoOrNull,
  requires,
  snapshotsOf,
  snapshotView,
  stableUuid,
  workloadById,
} from '../../kit';
import type { Cluster, Context, Filter, PageArguments, Workload } from '../../kit';
import { sourceListing } from '../../kit/sources';
import { containerView } from '../../views/container';

type Arguments = PageArguments & { filter?: Filter };

function page<Row extends { name: string; cluster?: Cluster }>(
  context: Context,
  rows: Row[],
  args: Arguments,
  view: (row: Row) => unknown,
) {
  requires(context, 'VIEW_INVENTORY');
  const kept = filtered(rows, args.filter, {
    NAME: ({ name }, { texts }: { texts: string[] }) => texts.some((text) => contains(name, text)),
    CLUSTER_ID: ({ cluster }, { texts }: { texts: string[] }) => texts.includes(cluster?.id ?? ''),
  });
  return connection(kept, args, view);
}

const ofType = ({ world }: Context, type: string) =>
  [...world.workloads.values()].filter(({ objectType }) => objectType === type);

function controllerView(context: Context, workload: Workload) {
  const [domain] = ancestorsOf(context.world, workload);
  const clean = snapshotsOf(context.world, workload).find(({ isCorrupted }) => !isCorrupted);
  return {
    ...hierarchyView(context, workload),
    activeDirectoryDomain: domain && {
      ...containerView(context, domain),
      domainName: domain.name,
      domainSid: sidOf(domain),
    },
    fsmoRoles: ['PDC_EMULATOR', 'RID_MASTER'],
    isGlobalCatalog: true,
    isReadOnly: false,
    adServiceStatus: { serviceStatus: 'RUNNING' },
    rbsStatus: { connectivity: 'CONNECTED' },
    newestCleanSnapshot: clean ? snapshotView(context, clean) : null,
  };
}

interface Search extends PageArguments {
  id: string;
  name: string;
  activeDirectoryObjectType?: string;
  snapshotAfterDate?: string;
  snapshotBeforeDate?: string;
}

function search(args: Search, context: Context) {
  requires(context, 'VIEW_INVENTORY');
  const { snapshotAfterDate: after = '', snapshotBeforeDate: before = '9999' } = args;
  const snapshots = snapshotsOf(context.world, workloadById(context.world, args.id)).filter(
    ({ takenAt }) => iso(takenAt) >= after && iso(takenAt) <= before,
  );
  const objects = IDENTITIES.filter(
    ({ idpType, fullName }) => idpType === 'ON_PREM_AD' && contains(fullName, args.name),
  )
    .map(({ fullName, principalType }) => ({
      name: fullName,
      dnt: dntOf(fullName),
      objectType: `ACTIVE_DIRECTORY_OBJECT_TYPE_${principalType === 'GROUP' ? 'GROUP' : 'USER'}`,
      versions: snapshots.map((one) => ({
        dn: `CN=${fullName},CN=Users,DC=acme,DC=example`,
        snapshot: snapshotView(context, one),
      })),
    }))
    .filter(
      ({ objectType }) =>
        snapshots.length > 0 && objectType === (args.activeDirectoryObjectType ?? objectType),
    );
  return connection(objects, args);
}

export default definePart({
  queries: {
    activeDirectoryDomains: sourceListing('domain', (args: Arguments, context) => {
      const domains = [...containersOf(context.world).byId.values()].filter(
        ({ root }) => root === 'ACTIVE_DIRECTORY_ROOT',
      );
      return page(context, domains, args, (domain) => ({
        ...containerView(context, domain),
        domainSid: sidOf(domain),
        registeredDomainControllersCount: domain.workloads.length,
      }));
    }),
    activeDirectoryDomainControllers: (args: Arguments, context) =>
      page(context, ofType(context, 'ACTIVE_DIRECTORY_DOMAIN_CONTROLLER'), args, (one) =>
        controllerView(context, one),
      ),
    activeDirectorySearchSnapshots: search,
    azureAdDirectories: sourceListing('entra', (args: Arguments, context) =>
      page(context, ofType(context, 'AZURE_AD_DIRECTORY'), args, (one) => ({
        ...hierarchyView(context, one),
        domainName: 'acme.example',
        directoryId: stableUuid('tenant', one.name),
        provisioningState: 'SUCCEEDED',
        latestSnapshotTime: isoOrNull(snapshotsOf(context.world, one)[0]?.takenAt),
        latestUserCount: 1240,
        latestGroupCount: 186,
        latestRolesCount: 22,
        latestApplicationsCount: 57,
      })),
    ),
  },
});
