import * as z from 'zod/mini';
import { RsctlError, usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import {
  bool,
  change,
  defineAction,
  defineUntargetedAction,
  flow,
  mutation,
  named,
  num,
  pagedQuery,
  query,
  str,
  trustingEmpty,
  type Session,
} from '#core/model';
import type { Outcome } from '#core/model/action';
import { freePath, parseSecret, writeSecretFile } from '#core/engine/read/secret-file';
import { lookUntil, showing, type ClusterRef } from './shared';

const clusters = trustingEmpty(
  'A cluster that is yet to register is not listed, and a spare token harms nothing.',
  pagedQuery('clusterConnection', { filter: 'ClusterFilterInput' }, { ...named, status: str }),
);
const generate = mutation(
  'generateClusterRegistrationToken',
  { input: 'GenerateClusterRegistrationTokenInput' },
  { token: str },
);
const snapshots = query('cluster', { clusterUuid: 'UUID!' }, { snapshotCount: num });
const forcing = query(
  'canIgnoreClusterRemovalPrechecks',
  { clusterUuid: 'UUID!' },
  { canIgnorePrecheck: bool, isAirGapped: bool, ignorePrecheckTime: str },
);
const replicating = query(
  'verifySlaWithReplicationToCluster',
  { cdmClusterUUID: 'UUID!', includeArchived: 'Boolean!' },
  { isActiveSla: bool },
);
const removeCluster = mutation('removeCdmCluster', { clusterUUID: 'UUID!', isForce: 'Boolean!' }, bool);

const text = z.optional(z.string());
const nodeConfigs = z
  .array(
    z.strictObject({
      id: z.string(),
      capacity: text,
      clusterUuid: text,
      isEntitled: z.optional(z.boolean()),
      manufactureTime: text,
      platform: text,
      serial: text,
      systemUuid: text,
      teleportToken: text,
      version: text,
    }),
  )
  .check(z.minLength(1));

function parseNodes(session: Session, json: string) {
  const { data, error } = nodeConfigs.safeParse(parseSecret(json));
  if (!data) {
    const [place, key] = error.issues[0]?.path ?? [];
    const problem = key === undefined ? 'has an unknown key, or is no object' : `has no valid ${String(key)}`;
    const where = typeof place === 'number' ? `: node ${place + 1} ${problem}` : '';
    throw usageError(`--nodes-file is not a JSON list of nodes${where}.`);
  }
  for (const { teleportToken } of data) if (teleportToken) session.secrets.add(teleportToken);
  return data;
}

const connectedAs = async ({ api }: Session, name: string) =>
  (await api.all(clusters, { filter: { name: [name] } })).find(
    (one) => one.name === name && one.status === 'Connected',
  );

async function awaitCluster(session: Session, name: string): Promise<Outcome> {
  const found = await lookUntil(session, () => connectedAs(session, name));
  if (found) return { message: `${name} is connected`, data: { clusterId: found.id ?? null } };
  return {
    pending: true,
    message: `No cluster called ${name} has connected yet. Look with: rsctl cluster list`,
  };
}

export const register = defineUntargetedAction({
  summary: 'Get a token that joins a cluster to the console, and wait until it has joined',
  examples: ['cluster register paris-01'],
  risk: 'reversible',
  access: { anyOf: ['ADD_CLUSTER'] },
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The cluster's own name" },
    file: { type: 'text', help: 'A new file for the token, which is otherwise shown once' },
    nodesFile: { type: 'secret', help: "To register offline: the nodes' details, as a JSON list" },
  },
  plan(session, { name, file, nodesFile }) {
    const nodes = nodesFile === undefined ? undefined : parseNodes(session, nodesFile);
    const input = nodes ? { isOfflineRegistration: true, managedByPolaris: true, nodeConfigs: nodes } : {};
    const [asking, waiting] = ['Get a registration token', 'Wait until the cluster has connected'];
    return flow(session, { summary: `Register ${name}`, target: { id: null, name } }, [
      {
        summary: asking,
        async plan(planning) {
          if (await connectedAs(planning, name))
            throw usageError(`A cluster called ${name} is connected already.`);
          const path = file === undefined ? undefined : await freePath(planning, file);
          return change(
            generate,
            { input },
            {
              summary: asking,
              async outcome({ token }, later) {
                if (!token) throw unnamedResult('token');
                if (path) await writeSecretFile(path, `${token}\n`);
                const step = `Sign in to the web interface of ${name} as an administrator, and register it with`;
                later.notify({
                  level: 'info',
                  message: path ? `${step} the token in ${path}` : `${step} this token: ${token}`,
                });
                return {};
              },
            },
          );
        },
      },
      {
        summary: waiting,
        ifCutOff: 'repeat',
        plan: () => ({ summary: waiting, apply: (later) => awaitCluster(later, name) }),
      },
    ]);
  },
});

export const remove = defineAction<ClusterRef>()({
  summary: 'Remove a cluster from the console',
  examples: ['cluster register paris-01 && rsctl cluster delete paris-01 --yes'],
  risk: 'destructive',
  access: { anyOf: ['REMOVE_CLUSTER'] },
  targets: 'one',
  inputs: {
    force: {
      type: 'boolean',
      help: 'Although SLA domains use it. It must have been disconnected for a week',
    },
  },
  async plan({ api, display }, { id, name }, { force = false }) {
    const [state, slas, held] = await Promise.all([
      api.send(forcing, { clusterUuid: id }),
      api.send(replicating, { cdmClusterUUID: id, includeArchived: false }),
      api.send(snapshots, { clusterUuid: id }),
    ]);
    if (!force && slas?.isActiveSla !== false)
      throw usageError(
        `An SLA domain replicates to ${name}.`,
        'Take that replication out of the domain first.',
      );
    if (force && state?.isAirGapped)
      throw usageError(`${name} is air-gapped, so its removal cannot be forced.`);
    if (force && !state?.canIgnorePrecheck) {
      const from = state?.ignorePrecheckTime;
      throw usageError(
        `The removal of ${name} cannot be forced ${from ? `before ${display.exactTime(Date.parse(from))}` : 'until it has been disconnected for a week'}.`,
      );
    }
    return change(
      removeCluster,
      { clusterUUID: id, isForce: force },
      {
        summary: `Remove ${name} from the console`,
        facts: { Snapshots: held?.snapshotCount?.toString() },
        warnings: [
          'rsctl deletes no snapshot, but those on this cluster can no longer be found or recovered through the console.',
          ...(force ? ['SLA domains that use it stop making those backups and copies.'] : []),
        ],
        outcome(isAccepted) {
          if (!isAccepted) throw new RsctlError('failed', `The console did not remove ${name}.`);
          return {};
        },
        verify: showing(
          (after) => after.api.all(clusters, { filter: { id: [id] } }),
          (now) => now.length === 0,
          'cluster list',
        ),
      },
    );
  },
});
