import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { asSent, pagedQuery } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { requireSecret } from '#core/engine/read/secret';
import { change } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { readiness } from '../../kit/databases';
import { onClusterOf } from '../../kit/destinations';
import { readControllers } from './domains';
import { planForest } from './forest';
import type { OPTIONS } from './index';
import { objectsNamed } from './objects';

const restoreObjects = clusterRequest('restoreActiveDirectoryObjects', 'RestoreActiveDirectoryObjectsInput!');
const restoreController = clusterRequest(
  'restoreDomainControllerSnapshot',
  'RestoreDomainControllerSnapshotInput!',
);
const mount = clusterRequest('createActiveDirectoryLiveMount', 'CreateActiveDirectoryLiveMountInput!');
const unmount = clusterRequest('createActiveDirectoryUnmount', 'CreateActiveDirectoryUnmountInput!');

const hosts = pagedQuery(
  'physicalHosts',
  { hostRoot: 'HostRoot!', filter: '[Filter!]' },
  { ...named, ipAddresses: [str], connectionStatus: { connectivity: str } },
);

const shares = pagedQuery(
  'adVolumeExports',
  {},
  {
    id: str,
    isActive: bool,
    isUserVisible: bool,
    mountNodeIp: str,
    floatingIp: str,
    cluster: named,
    domainControllerId: str,
    domainControllerName: str,
    sourceSnapshot: { date: str },
  },
);

async function listHosts({ session, workload }: DestinationQuery) {
  const rows = await session.api.all(hosts, { hostRoot: 'WINDOWS_HOST_ROOT', filter: onClusterOf(workload) });
  return rows.flatMap(({ id, name, ipAddresses, connectionStatus }) => {
    const addresses = present(ipAddresses);
    const status = connectionStatus?.connectivity;
    return id ? [{ id, name: name ?? id, location: addresses.join(', '), status, addresses }] : [];
  });
}

type RestoreOrder = RecoveryOrder<typeof OPTIONS.restore>;

/** The flags of each of the three kinds of restore. */
const SCOPES = {
  objects: ['item', 'user', 'passwordFile'],
  forest: ['forest', 'controller'],
  controller: ['authoritative', 'authoritativeSysvol'],
} as const;

function scopeOf({ inputs }: RestoreOrder) {
  const scope = inputs.item ? 'objects' : inputs.forest ? 'forest' : 'controller';
  const foreign = Object.values(SCOPES).filter((keys) => keys !== SCOPES[scope]);
  const stray = foreign.flat().find((key) => inputs[key] !== undefined && inputs[key] !== false);
  if (!stray) return scope;
  throw usageError(
    `--${kebabCase(stray)} does not go with a restore of the ${scope}.`,
    '--user goes with --item, --controller with --forest, and --authoritative with neither.',
  );
}

async function planObjects(order: RestoreOrder) {
  const { session, workload, inputs } = order;
  const { user: username, passwordFile, item = [] } = inputs;
  if (passwordFile !== undefined && !username) throw usageError('--password-file needs --user.');
  const snapshot = await order.snapshot();
  const objects = await objectsNamed(session, workload.id, snapshot, item);
  const credsForRestore = username
    ? {
        username,
        password: await requireSecret(session, passwordFile, 'passwordFile', `Password of ${username}`),
      }
    : undefined;
  const config = {
    domainControllerRecoveryObjects: objects.map(({ dnt, objectType }) => ({
      dnt,
      objectType: objectType ? asSent(objectType) : undefined,
    })),
    credsForRestore,
    // Otherwise the job could succeed with some objects left out.
    shouldContinueOnError: false,
    shouldCreateMissingParents: true,
    objectMovedOptions: 'ACTIVE_DIRECTORY_OBJECT_MOVED_OPTION_RESTORE_ATTRIBUTES',
  } as const;
  const review = {
    summary: `Restore objects on ${workload.name}, overwriting their current attributes`,
    facts: { Items: objects.map(({ id }) => id).join('; '), User: username },
    warnings: ['The restored objects replicate to every controller of the domain.'],
  };
  return change(restoreObjects, { input: { id: snapshot.id, config } }, await recoveryJob(order, review));
}

async function planController(order: RestoreOrder) {
  const { authoritative = false, authoritativeSysvol = false } = order.inputs;
  const { id: snapshotId } = await order.snapshot();
  const isAuthoritative = authoritative || authoritativeSysvol;
  const config = {
    domainControllerRestoreConfigs: [{ snapshotId }],
    shouldPerformAuthoritativeAdObjectsRestore: authoritative,
    shouldPerformAuthoritativeSysvolRestore: authoritativeSysvol,
    snapshotForAuthoritativeRestore: isAuthoritative ? snapshotId : undefined,
  };
  const warnings = present([
    authoritative &&
      'Authoritative: the users, groups, computers and passwords of this snapshot overwrite those on every controller of the domain.',
    authoritativeSysvol &&
      'Authoritative SYSVOL: the group policies and logon scripts of this snapshot overwrite those on every controller of the domain.',
    !authoritative &&
      'The other controllers replicate their newer objects back, deletions included. To undo a deletion, use --item.',
  ]);
  const summary = `Restore the whole controller ${order.workload.name}, overwriting its system state`;
  return change(restoreController, { input: { config } }, await recoveryJob(order, { summary, warnings }));
}

const PLANS = { objects: planObjects, forest: planForest, controller: planController };

const CONTROLLER_KEYS = [
  'domainControllerRestoreConfigs',
  'shouldPerformAuthoritativeAdObjectsRestore',
  'shouldPerformAuthoritativeSysvolRestore',
  'snapshotForAuthoritativeRestore',
];

const OBJECT_KEYS = [
  'domainControllerRecoveryObjects',
  'credsForRestore',
  'alternateDcId',
  'hostId',
  'userRestoreOptions.password',
];

/** The console ignores the addresses and users of a share that names a controller. */
async function shareAccess(order: RecoveryOrder<typeof OPTIONS.mount>) {
  const { session, workload, inputs } = order;
  const host = await order.destination('host');
  if (Boolean(host) !== Boolean(inputs.user))
    throw usageError(
      '--host and --user go together.',
      'Leave out both to share it with the controller itself.',
    );
  if (!host || !inputs.user) return { domainControllerId: workload.id };
  const validIps = (await listHosts(order)).find(({ id }) => id === host.id)?.addresses;
  if (!validIps?.length) throw usageError(`The console knows no address of ${host.name}.`);
  const domainName = (await readControllers(session)).domainOf(workload).name;
  return { validIps, validUsers: [inputs.user], domainName };
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: listHosts },
  restore: {
    hasOnlySchema: true,
    // A forest's request has no `config`.
    optionsAt: 'input',
    reserved: [
      ...[...CONTROLLER_KEYS, ...OBJECT_KEYS].map((key) => `config.${key}`),
      'domainConfigs',
      'forestConfig.forestId',
      'forestConfig.recoveryPointInTime',
    ],
    plan: (order) => PLANS[scopeOf(order)](order),
  },
  export: {
    hasOnlySchema: true,
    reserved: CONTROLLER_KEYS,
    async plan(order) {
      const { name } = order.workload;
      const { id: snapshotId } = await order.snapshot();
      const host = await order.requireDestination('host');
      const config = {
        domainControllerRestoreConfigs: [{ snapshotId, hostId: host.id }],
        shouldPerformAuthoritativeAdObjectsRestore: false,
        shouldPerformAuthoritativeSysvolRestore: false,
      };
      const job = await recoveryJob(order, {
        summary: `Recover ${name} onto ${host.name}, overwriting that host's system`,
        risk: 'destructive',
        warnings: [`${host.name} becomes ${name}. The two must never run on one network.`],
      });
      return change(restoreController, { input: { config } }, job);
    },
  },
  mount: {
    hasOnlySchema: true,
    reserved: ['domainControllerId', 'validIps', 'validUsers', 'domainName', 'password'],
    async plan(order) {
      const { id } = await order.snapshot();
      const config = await shareAccess(order);
      const job = await recoveryJob(order, {
        summary: `Live mount the backup of ${order.workload.name} as an SMB share`,
        facts: { User: order.inputs.user },
        warnings: ["Whoever can read the share can read the domain's password hashes."],
      });
      return change(mount, { input: { id, config } }, job);
    },
  },
  liveMounts: {
    unmount: async (order) => change(unmount, { input: { id: order.mount.id } }, await mountJob(order)),
    list: async ({ api }) =>
      (await api.all(shares, {}))
        // The hidden ones belong to a running restore.
        .filter(({ isUserVisible }) => isUserVisible !== false)
        .map((row) => ({
          id: row.id,
          name: row.domainControllerName,
          source: { id: row.domainControllerId, name: row.domainControllerName },
          cluster: row.cluster,
          host: { name: row.mountNodeIp ?? row.floatingIp },
          status: readiness(row.isActive),
          mountedAt: undefined,
          recoveryPointAt: row.sourceSnapshot?.date,
        })),
  },
};
