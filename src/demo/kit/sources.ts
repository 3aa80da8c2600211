import { iso } from '#core/base/clock';
import { containersOf } from '../estate/containers';
import { clusterNamed, connection, defineState, filtered, found, requires, stableUuid } from './index';
import type { Context, Fields, Filter, PageArguments, Reference, Resolver, World } from './index';

/** A data source, with the fields that its list gives. */
export type SourceRow = Reference & Fields;

type Row = SourceRow & { cluster: Reference };

export const CONNECTED = { status: 'REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_CONNECTED' };

const prism = { connectionStatus: CONNECTED, userName: 'admin', nosVersion: '6.8' };
const server = { clusterMode: 'STANDALONE', status: { status: 'OK', statusMessages: [] } };

/** What a source says where neither its own row nor an edit says otherwise. */
const USUAL = {
  vcenter: {
    connectionStatus: CONNECTED,
    username: 'backup@vsphere.local',
    caCerts: '',
    aboutInfo: { version: '8.0.3' },
    conflictResolutionAuthz: 'VCENTER_SUMMARY_CONFLICT_RESOLUTION_AUTHZ_ALLOW_AUTO_CONFLICT_RESOLUTION',
    isHotAddEnabledForOnPremVcenter: true,
    isComputeVisibilityFilterDisabled: false,
  },
  nutanix: prism,
  prism,
  scvmm: { connectionStatus: 'CONNECTED', runAsAccount: 'ACME\\backup', shouldDeployAgent: true },
  hyperv: {},
  nas: { lastStatus: 'CONNECTED', vendorType: 'NETAPP', isSmbSupported: true },
  cloudDirect: { lastStatus: 'CONNECTED' },
  kubernetes: { status: 'CONNECTED', k8sVersion: '1.31' },
  set: { rsType: 'namespace', definition: '{}', k8sClusterName: 'k8s-prod', namespace: 'checkout' },
  db2: { status: 'OK', statusMessage: [] },
  hana: { status: 'OK', statusMessage: [], hosts: [] },
  mongo: { status: 'ADD_SOURCE_SUCCESSFUL', username: 'backup', managementType: 'NATIVE' },
  postgres: {
    ...server,
    metadata: { version: '16.4' },
    userDetails: { postgreSQLDatabaseUserName: 'backup', postgreSQLSystemUserName: 'postgres' },
  },
  mysql: {
    ...server,
    metadata: { version: '8.0.39' },
    userDetails: {
      mysqlUserName: 'backup',
      systemUserName: 'mysql',
      authenticationType: 'TCP_BASED',
      bindIpAddress: '',
      socketFile: '',
      sslConfig: { sslCaCertFile: '/etc/mysql/ca.pem', sslCertFile: '', sslKeyFile: '' },
    },
    advancedConfig: { dirtyPageFlushTimeoutInMinutes: 20, mysqlBinaryPath: '/opt/mysql/bin' },
  },
  m365: { status: 'ACTIVE', unprotectedUsersCount: 0 },
  entra: { provisioningState: 'SUCCEEDED' },
  domain: {},
};

export type SourceKind = keyof typeof USUAL;

const state = defineState('sources', () => ({
  added: [] as [SourceKind, SourceRow][],
  edits: new Map<string, Fields>(),
  deleted: new Set<string>(),
}));

const listings = new Map<SourceKind, Resolver>();

interface Texts {
  texts: string[];
}

function rowsOf(context: Context, kind: SourceKind, args: { filter?: Filter } = {}): Row[] {
  const { world } = context;
  const { added, edits, deleted } = state(world);
  const page = listings.get(kind)?.({ ...args, first: 1000, after: null } as never, context);
  const { id, name } = clusterNamed(world, 'london-01');
  const whole = (row: SourceRow): Row => ({
    cluster: { id, name },
    isReplica: false,
    isRelic: false,
    hostName: row.name,
    systemName: row.name,
    lastRefreshTime: iso(world.anchor),
    ...USUAL[kind],
    ...row,
    ...edits.get(row.id),
  });
  const own = added.flatMap(([its, row]) => (its === kind ? [whole(row)] : []));
  const isLive = (_: Row, { texts }: Texts) => texts.includes('false');
  const matching =
    own.length === 0
      ? []
      : filtered(own, args.filter, {
          NAME: (row, { texts }: Texts) =>
            texts.some((text) => row.name.toLowerCase().includes(text.toLowerCase())),
          CLUSTER_ID: (row, { texts }: Texts) => texts.includes(row.cluster.id),
          IS_RELIC: isLive,
          IS_REPLICATED: isLive,
          IS_ARCHIVED: isLive,
        });
  const seeded = (page as { nodes(): SourceRow[] }).nodes().map(whole);
  return [...seeded, ...matching].filter((row) => !deleted.has(row.id));
}

/** The estate's list of one kind, with what has been added, edited and deleted since. */
export function sourceListing(kind: SourceKind, seeded: Resolver): Resolver {
  listings.set(kind, seeded);
  return (args: PageArguments & { filter?: Filter }, context) =>
    connection(rowsOf(context, kind, args), args);
}

/** For a kind that no other room lists. */
export const listingOf = (kind: SourceKind, rows: (world: World) => SourceRow[]) =>
  sourceListing(kind, (args: PageArguments, context) => {
    requires(context, 'VIEW_INVENTORY');
    return connection(rows(context.world), args);
  });

export const rowOf = ({ id, name, cluster }: Reference & { cluster?: Reference }): SourceRow => ({
  id,
  name,
  cluster: { id: cluster?.id, name: cluster?.name },
});

export const topsOf = (world: World, root: string) =>
  [...containersOf(world).byId.values()].filter((one) => one.root === root && !one.parent).map(rowOf);

export const spare = (name: string, fields: Fields = {}): SourceRow => ({
  id: stableUuid('source', name),
  name,
  ...fields,
});

export function sourceById(context: Context, kind: SourceKind, id: string): Row {
  requires(context, 'MANAGE_DATA_SOURCE');
  const row = found(
    rowsOf(context, kind).find((one) => one.id === id),
    'Data source',
    id,
  );
  const cluster: unknown = row.cluster;
  return typeof cluster === 'function' ? { ...row, cluster: (cluster as () => Reference)() } : row;
}

const given = (fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null));

export function addSource(world: World, kind: SourceKind, row: SourceRow): void {
  state(world).added.push([kind, { ...given(row), id: row.id, name: row.name }]);
}

export function editSource(world: World, id: string, fields: Fields): void {
  const { edits } = state(world);
  edits.set(id, { ...edits.get(id), ...given(fields) });
}

export function deleteSource(world: World, id: string): void {
  state(world).deleted.add(id);
}
