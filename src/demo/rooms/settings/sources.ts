import { iso, SECOND } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import { containersOf } from '../../estate/containers';
import {
  clusterById,
  definePart,
  found,
  invalid,
  isSameSecret,
  pollRequest,
  requestStatusOf,
  requires,
  sameFor,
  slaView,
  stableUuid,
  startJob,
} from '../../kit';
import type { Context, Fields, Reference, Resolver, World } from '../../kit';
import { NO_SLA } from '../../estate/workloads';
import { connectedCluster } from '../../kit/clusters';
import { ofType, place } from '../../kit/open-databases';
import {
  addSource,
  CONNECTED,
  deleteSource,
  editSource,
  listingOf,
  rowOf,
  sourceById,
  spare,
  topsOf,
  type SourceKind,
} from '../../kit/sources';
import { nasShares } from '../data-protection/nas-shares';

interface Call {
  input: Fields;
}

/** The first value under any of these keys, at any depth: each kind wraps the same few things its own way. */
function deep(value: unknown, ...keys: string[]): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  const own = isRecord(value) ? keys.map((key) => value[key]) : [];
  return [...own, ...Object.values(value).map((inner) => deep(inner, ...keys))].find((one) => one != null);
}

const text = (input: Fields, ...keys: string[]) => [deep(input, ...keys)].flat()[0] as string | undefined;

function hostsIn(world: World, input: Fields) {
  const listed = (deep(input, 'hostIds', 'hostInfo', 'mongoClientHosts') ?? []) as (
    string | { hostId: string; portNumber?: number }
  )[];
  return listed.map((one) => {
    const { hostId, portNumber } = typeof one === 'string' ? { hostId: one, portNumber: 0 } : one;
    const known =
      containersOf(world).byId.get(hostId) ??
      ofType(world, 'POSTGRES_DB_CLUSTER')
        .concat(ofType(world, 'MYSQLDB_INSTANCE'))
        .map(({ location }) => place('parent', location))
        .find(({ id }) => id === hostId);
    const { id, name } = found(known, 'Host', hostId);
    return { id, name, hostName: name, host: { id, name }, portNumber };
  });
}

/** What a request sets, under the names by which the lists give it back. */
function fieldsOf(world: World, kind: SourceKind, input: Fields): Fields {
  const [user, systemUser] = [text(input, 'username', 'sourceDriverUser'), text(input, 'systemUsername')];
  const [address, hosts] = [text(input, 'hostname', 'host'), hostsIn(world, input)];
  const same = ['runAsAccount', 'shouldDeployAgent', 'registry', 'transport', 'definition', 'rsType'];
  const userDetails = {
    postgreSQLDatabaseUserName: user,
    postgreSQLSystemUserName: systemUser,
    mysqlUserName: user,
    systemUserName: systemUser,
    authenticationType: text(input, 'authenticationType')?.replace('MYSQLDB_AUTHENTICATION_TYPE_', ''),
    bindIpAddress: text(input, 'bindIpAddress') ?? '',
    socketFile: text(input, 'socketFilePath') ?? '',
  };
  return {
    ...Object.fromEntries(same.map((key) => [key, deep(input, key)])),
    ...(kind === 'vcenter' && { name: address }),
    ...(hosts.length > 0 && { hosts, hostsInfo: hosts }),
    ...(systemUser && { userDetails }),
    ...(deep(input, 'opsManagerGroupId') !== undefined && { managementType: 'OPSMANAGER' }),
    hostName: address,
    username: user,
    userName: user,
    vendorType: text(input, 'nasVendorType')?.replace('NAS_VENDOR_TYPE_', ''),
  };
}

const REFUSED = {
  code: 'RBK20100004',
  message: 'The source refused the user name or password.',
  reason: 'Sign-in failed.',
  remedy: 'Check the credentials.',
};

/** One reply that has the request wherever some operation expects it. The password `wrong` fails the job. */
function request(
  context: Context,
  cluster: Reference,
  what: string,
  input: Fields,
  onSuccess: (ended: Context) => void,
  duration?: number,
) {
  const fails = isSameSecret(text(input, 'password'), 'wrong') ? REFUSED : undefined;
  const job = startJob(context, {
    type: 'Configuration',
    cluster: clusterById(context.world, cluster.id),
    what,
    fails,
    duration,
    onSuccess,
  });
  const status = requestStatusOf(job);
  const discovering = { nasDiscoverJobStatus: status };
  return {
    ...status,
    ...discovering,
    asyncRequestStatus: status,
    responses: [status],
    discoverNasSystemSummaries: [discovering],
    jobId: job.id,
    success: true,
  };
}

const adding =
  (kind: SourceKind, duration?: number) =>
  ({ input }: Call, context: Context) => {
    requires(context, 'MANAGE_DATA_SOURCE');
    const { world } = context;
    const cluster = clusterById(world, text(input, 'clusterUuid', 'clusterId', 'cdmClusterId') ?? '');
    const name = text(input, 'hostname', 'host', 'name', 'instanceName', 'sid', 'sourceName') ?? '';
    const row = { ...fieldsOf(world, kind, input), ...rowOf({ id: context.newId(), name, cluster }) };
    return request(context, cluster, `adding ${name}`, input, () => addSource(world, kind, row), duration);
  };

const targetOf = (context: Context, kind: SourceKind, input: Fields) =>
  sourceById(context, kind, text(input, 'id', 'fid', 'ids', 'systemFid', 'systemId') ?? '');

const editing =
  (kind: SourceKind): Resolver =>
  ({ input }: Call, context) => {
    const { id, name } = targetOf(context, kind, input);
    if (isSameSecret(text(input, 'password'), 'wrong')) throw invalid(REFUSED.message);
    editSource(context.world, id, {
      ...fieldsOf(context.world, kind, input),
      ...(text(input, 'password') && { connectionStatus: CONNECTED }),
      lastRefreshTime: iso(context.now),
    });
    return { id, hostname: name, output: { hostname: name }, success: true };
  };

const asJob =
  (what: string, effect: (ended: Context, id: string, fields: Fields) => void) =>
  (kind: SourceKind): Resolver =>
  ({ input }: Call, context) => {
    const { id, name, cluster } = targetOf(context, kind, input);
    const fields = fieldsOf(context.world, kind, input);
    return request(context, cluster, `${what} ${name}`, input, (ended) => effect(ended, id, fields));
  };

const patching = asJob('editing', ({ world }, id, fields) => editSource(world, id, fields));
const refreshing =
  (kind: SourceKind): Resolver =>
  ({ input }: Call, context) => {
    const { id, name, cluster, connectionStatus } = targetOf(context, kind, input);
    connectedCluster(context, cluster.id, 'MANAGE_DATA_SOURCE');
    // It signs in with the password that the console has.
    const stored = connectionStatus === OFFLINE.connectionStatus ? { password: 'wrong' } : {};
    return request(context, cluster, `refresh of ${name}`, stored, ({ world, now }) =>
      editSource(world, id, { lastRefreshTime: iso(now) }),
    );
  };
const deleting = asJob('deleting', ({ world }, id) => deleteSource(world, id));

const OFFLINE = {
  connectionStatus: {
    status: CONNECTED.status.replace('_CONNECTED', '_DISCONNECTED'),
    message: REFUSED.message,
  },
};

export default definePart({
  queries: {
    ...sameFor(
      [
        'vcenterAsyncRequestStatus',
        'nutanixClusterAsyncRequestStatus',
        'hypervScvmmAsyncRequestStatus',
        'hypervHostAsyncRequestStatus',
      ],
      pollRequest,
    ),
    vSphereVCenterConnection: listingOf('vcenter', (world) => [
      ...topsOf(world, 'VSPHERE_ROOT'),
      spare('vc-lab.acme.example', OFFLINE),
    ]),
    nutanixPrismCentrals: listingOf('prism', () => [spare('prism.acme.example')]),
    hypervScvmms: listingOf('scvmm', (world) => topsOf(world, 'HYPERV_ROOT')),
    // A system that was added is listed as such, also once it holds filesets.
    nasSystems: listingOf('nas', (world) =>
      topsOf(world, 'NAS_ROOT').filter(
        ({ id, name }) => !nasShares(world).some(({ nasSystem: its }) => its.name === name && its.id !== id),
      ),
    ),
    cloudDirectNasSystems: listingOf('cloudDirect', (world) => [
      spare('qumulo-01.acme.example', {
        cluster: [...world.clusters.values()].map(({ id, name }) => ({ id, name }))[0],
      }),
    ]),
    sapHanaSystems: listingOf('hana', (world) => topsOf(world, 'SAP_HANA_ROOT')),
    postgreSQLDbClusters: listingOf('postgres', (world) =>
      ofType(world, 'POSTGRES_DB_CLUSTER').map((one) => ({
        ...rowOf(one),
        isRelic: one.isRelic,
        hostsInfo: [{ host: place('parent', one.location), portNumber: 5432 }],
      })),
    ),
    kubernetesProtectionSets: listingOf('set', (world) =>
      ofType(world, 'K8S_PROTECTION_SET').map((one) => ({
        ...rowOf(one),
        effectiveSlaDomain: (_: unknown, context: Context) => slaView(context, one.slaId),
      })),
    ),
  },
  mutations: {
    createVsphereVcenter: adding('vcenter'),
    updateVcenterV2: editing('vcenter'),
    refreshVsphereVcenter: refreshing('vcenter'),
    vsphereDeleteVcenter: deleting('vcenter'),
    createNutanixCluster: adding('nutanix'),
    updateNutanixCluster: editing('nutanix'),
    refreshNutanixCluster: refreshing('nutanix'),
    deleteNutanixCluster: deleting('nutanix'),
    createNutanixPrismCentral: adding('prism'),
    updateNutanixPrismCentral: editing('prism'),
    refreshNutanixPrismCentral: refreshing('prism'),
    deleteNutanixPrismCentral: deleting('prism'),
    registerHypervScvmm: adding('scvmm'),
    hypervScvmmUpdate: editing('scvmm'),
    refreshHypervScvmm: refreshing('scvmm'),
    hypervScvmmDelete: deleting('scvmm'),
    refreshHypervServer: refreshing('hyperv'),
    registerNasSystem: adding('nas'),
    updateNasSystem: editing('nas'),
    refreshNasSystems: refreshing('nas'),
    deleteNasSystem: deleting('nas'),
    addCloudDirectSystem: adding('cloudDirect'),
    addCloudDirectSharesToSystem: editing('cloudDirect'),
    cloudDirectSystemRescan: refreshing('cloudDirect'),
    cloudDirectSystemDelete(args: never, context) {
      deleting('cloudDirect')(args, context);
      return null;
    },
    addK8sCluster: adding('kubernetes'),
    // Somebody applies it a little later.
    generateK8sManifest: (args: Call, context) => ({
      data: `apiVersion: v1\nkind: Secret\nstringData:\n  onboarding: ${stableUuid(adding('kubernetes', 15 * SECOND)(args, context).jobId)}\n`,
    }),
    updateK8sCluster: editing('kubernetes'),
    refreshK8sV2Cluster: refreshing('kubernetes'),
    deleteK8sCluster: deleting('kubernetes'),
    addK8sProtectionSet({ input }: Call, context) {
      const { name, cluster } = sourceById(context, 'kubernetes', text(input, 'kubernetesClusterId') ?? '');
      const row = rowOf({ id: context.newId(), name: text(input, 'name') ?? '', cluster });
      addSource(context.world, 'set', {
        ...fieldsOf(context.world, 'set', input),
        ...row,
        k8sClusterName: name,
        namespace: text(input, 'kubernetesNamespace') ?? '',
        effectiveSlaDomain: slaView(context, NO_SLA),
      });
      return row;
    },
    updateK8sProtectionSet: editing('set'),
    deleteK8sProtectionSet: deleting('set'),
    addDb2Instance: adding('db2'),
    patchDb2Instance: patching('db2'),
    discoverDb2Instance: refreshing('db2'),
    deleteDb2Instance: deleting('db2'),
    addSapHanaSystem: adding('hana'),
    patchSapHanaSystem: patching('hana'),
    createSapHanaSystemRefresh: refreshing('hana'),
    deleteSapHanaSystem: deleting('hana'),
    ...sameFor(['addMongoSource', 'addOpsManagerManagedMongoSource'], adding('mongo')),
    ...sameFor(['patchMongoSource', 'patchOpsManagerManagedMongoSource'], patching('mongo')),
    discoverMongoSource: refreshing('mongo'),
    deleteMongoSource: deleting('mongo'),
    addPostgreSQLDbCluster: adding('postgres'),
    patchPostgreSQLDbCluster: patching('postgres'),
    refreshPostgreSQLDbCluster: refreshing('postgres'),
    deletePostgreSQLDbCluster: deleting('postgres'),
    addMysqlInstance: adding('mysql'),
    patchMysqlInstance: patching('mysql'),
    refreshMysqlInstance: refreshing('mysql'),
    deleteMysqlInstance: deleting('mysql'),
    refreshDomain: refreshing('domain'),
    updateProxmoxEnvironment({ input }: Call, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const id = text(input, 'id') ?? '';
      found(id === '7c1d0e52-3b6a-4f09-8d27-5a90c4e1b6f3', 'Proxmox environment', id);
      startJob(context, { type: 'Configuration', what: 'editing the Proxmox environment' });
      return { output: { __typename: 'ProxmoxEnvironmentSummary' } };
    },
  },
});
