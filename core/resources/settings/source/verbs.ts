import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId } from '#core/engine/jobs/request-status';
import { requireSecret } from '#core/engine/read/secret';
import { defineAction, defineEnum, defineUntargetedAction, type Session } from '#core/model';
import type { Change, Verification } from '#core/model/action';
import { SETTINGS, type Given, type Setting } from './inputs';
import {
  addressIn,
  checkCertificates,
  findAdded,
  readKind,
  type Call,
  type Kind,
  type Source,
  type Taking,
  type Verb,
} from './kind';
import { KINDS } from './kinds';

export const sourceKind = defineEnum(
  'kind of source',
  Object.fromEntries(KINDS.map(({ key, label, also }) => [key, { label, word: key, also }])),
);

const ALL = Object.keys(SETTINGS) as Setting[];
const settingsOf = ({ needs = [], takes = [] }: Taking = {}) => [...needs, ...takes];
const flag = (key: string) => `--${kebabCase(key)}`;

/** The settings that some kind takes for this verb, each with those kinds. */
const inputsFor = (verb: 'add' | 'edit') =>
  Object.fromEntries(
    ALL.flatMap((key) => {
      const onlyFor = KINDS.filter((kind) => settingsOf(kind[verb]).includes(key)).map((kind) => kind.key);
      return onlyFor.length > 0 ? [[key, { ...SETTINGS[key], onlyFor }]] : [];
    }),
  ) as unknown as typeof SETTINGS;

/** Refuses what does not fit the kind, and asks for the secrets that it lacks. */
async function checked(session: Session, kind: Kind, taking: Taking, given: Given, clusterId: unknown) {
  const own = settingsOf(taking);
  const stray = ALL.find((key) => given[key] !== undefined && !own.includes(key));
  if (stray)
    throw usageError(
      `${flag(stray)} does not apply to ${kind.label}.`,
      `It takes: ${own.map(flag).join(', ')}.`,
    );
  const empty = own.find((key) => given[key] === '');
  if (empty) throw usageError(`${flag(empty)} is empty.`);
  const lacking = (taking.needs ?? []).filter((key) => given[key] === undefined);
  const plain = lacking.filter((key) => SETTINGS[key].type !== 'secret');
  if (plain.length > 0) throw usageError(`${kind.label} needs ${plain.map(flag).join(', ')}.`);
  if (given.address) addressIn(given.address);
  checkCertificates(given.caFile);
  const foreign = given.host?.find(({ row }) => row.cluster?.id !== clusterId);
  if (foreign)
    throw usageError(
      `${foreign.name} is registered with ${foreign.row.cluster?.name}, which is another cluster.`,
    );
  const whole = { ...given };
  const isLacking = (user: unknown, secret: Setting) => user && own.includes(secret) && !given[secret];
  const secrets = present([
    ...lacking,
    Boolean(isLacking(given.username, 'passwordFile')) && 'passwordFile',
    Boolean(isLacking(given.smbUsername, 'smbPasswordFile')) && 'smbPasswordFile',
  ]);
  for (const key of new Set(secrets)) {
    const what = `The ${kebabCase(key).replace('-file', '').replace('smb-', 'SMB ')} for ${kind.label}`;
    Object.assign(whole, { [key]: await requireSecret(session, undefined, key, what) });
  }
  return whole;
}

/** A call as a change that is proved by its job, or else by `shows`. */
function proved(
  { kind, cluster }: Pick<Source, 'kind' | 'cluster'>,
  verb: Verb,
  request: Call,
  spec: Pick<Change, 'summary' | 'facts' | 'warnings' | 'target'>,
  shows: Verification<unknown>['shows'],
): Change {
  const { operation, variables } = request;
  const base = {
    ...spec,
    facts: { Kind: kind.label, Cluster: cluster?.name, ...spec.facts },
    operation,
    variables,
  };
  if (!request.started) {
    const notYet = 'Requested, but the console does not show it yet.';
    return { ...base, verify: { shows, lookWith: `source list --kind ${kind.key}`, tries: 15, notYet } };
  }
  return {
    ...base,
    outcome(reply) {
      const started = request.started?.(reply);
      if (started && 'taskchain' in started) return { job: jobHandle('taskchain', started.taskchain) };
      const ids = [started].flat().map((one) => acceptedRequestId(one ?? {}));
      return { job: jobHandle('source', kind.key, verb, cluster?.id, ids.join(',')) };
    },
  };
}

const readAgain = async (session: Session, { kind, id }: Source) =>
  (await readKind(session, kind)).find((source) => source.id === id && !source.isRemoved);

const refusing =
  (verb: Verb) =>
  ({ kind, isReplica, isRemoved }: Source) => {
    if (!kind[verb]) return `the API cannot ${verb} this kind (${kind.label}). ${kind.instead ?? ''}`.trim();
    if (isReplica) return 'it is a replica. Use its primary.';
    return isRemoved ? 'it has been removed.' : undefined;
  };

function offered<T>(verb: Verb, kind: Kind | undefined, part: T | undefined): T {
  if (part) return part;
  throw usageError(`The API cannot ${verb} this kind (${kind?.label}).`, kind?.instead);
}

const factsOf = (given: Given) => ({
  Address: given.address,
  Hosts: given.host?.map(({ name }) => name).join(', '),
  User: given.username ?? given.runAs,
});

export const add = defineUntargetedAction({
  summary: 'Add a data source',
  examples: [
    'source add vcenter vc-02.acme.example --cluster london-01 --username backup --password-file password.txt --wait',
    'source add postgres orders --cluster london-01 --host linux-02.acme.example --system-user postgres --username backup --password-file password.txt',
  ],
  risk: 'reversible',
  access: 'dataSourceSetup',
  startsJob: true,
  inputs: {
    kind: { type: 'choice', of: sourceKind, required: true, positional: true, help: 'What it is' },
    name: {
      type: 'text',
      required: true,
      positional: true,
      help: "A server's address, a database's or Kubernetes cluster's name, or a tenant's id or domain",
    },
    ...inputsFor('add'),
  },
  steps: [
    { title: 'Source', inputs: ['kind', 'name'] },
    ...KINDS.map(({ key, label, add }) => ({
      title: label,
      inputs: settingsOf(add),
      when: { kind: key },
    })).filter(({ inputs }) => inputs.length > 0),
  ],
  async plan(session, { kind: key, name: typed, ...given }) {
    const kind = offered(
      'add',
      undefined,
      KINDS.find((known) => known.key === key),
    );
    const adding = offered('add', kind, kind.add);
    const [name, { cluster }] = [typed.trim(), given];
    if (!name) throw usageError('The name is empty.');
    const order = {
      ...(await checked(session, kind, adding, given, cluster?.id)),
      name,
      clusterUuid: cluster?.id,
    };
    const request = await adding.plan(order, session);
    if ('summary' in request || 'unchanged' in request) return request;
    const existing = await findAdded(session, kind, order);
    // Databases on different hosts often share a name, such as db2inst1.
    const isElsewhere =
      existing?.hosts?.length && !given.host?.some((host) => existing.hosts?.includes(host.name));
    if (existing && !isElsewhere)
      return {
        target: { id: existing.id ?? null, name },
        unchanged: `Already on ${cluster?.name}, with the settings that it had. To change them, use source edit.`,
      };
    const spec = {
      summary: `Add ${name} to ${cluster?.name}`,
      target: { id: null, name },
      facts: factsOf(order),
    };
    return proved({ kind, cluster }, 'add', request, spec, async (after) => {
      const added = await findAdded(after, kind, order);
      return added?.status === 'CONNECTED' && { data: { sourceId: added.id ?? null } };
    });
  },
});

const READABLE = [
  'address',
  'username',
  'displayName',
  'runAs',
  'deployAgent',
  'registry',
  'transport',
] as const;

export const edit = defineAction<Source>()({
  summary: 'Change the address, credentials or settings of a data source',
  examples: ['source edit vcenter.acme.example --username rotated --password-file password.txt --yes'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  targets: 'one',
  startsJob: true,
  inputs: inputsFor('edit'),
  refuses: refusing('edit'),
  unused: ({ kind }) => Promise.resolve(ALL.filter((key) => !settingsOf(kind.edit).includes(key))),
  async plan(session, source, typed) {
    const { kind, name, node } = source;
    const editing = offered('edit', kind, kind.edit);
    if (!editing.needs && ALL.every((key) => typed[key] === undefined))
      throw usageError('Nothing to change.', `Give one of: ${settingsOf(editing).map(flag).join(', ')}.`);
    const given = await checked(session, kind, editing, typed, source.cluster?.id);
    const spec = {
      summary: `Edit ${name}`,
      facts: factsOf(given),
      warnings: ['Its backups fail if the new settings are wrong.'],
    };
    const compared = READABLE.filter((key) => given[key] !== undefined && key in source);
    // It takes the reply, so that a resume does not count a password that cannot be read as one that was set.
    return proved(source, 'edit', editing.plan(node, given), spec, async (after, reply) => {
      const now = reply == null ? undefined : await readAgain(after, source);
      return now !== undefined && compared.every((key) => now[key] === given[key]);
    });
  },
});

export const refresh = defineAction<Source>()({
  summary: 'Discover what is on a data source again',
  examples: ['source refresh vcenter.acme.example --wait'],
  risk: 'reversible',
  access: { anyOf: ['REFRESH_DATA_SOURCE', 'MANAGE_DATA_SOURCE'] },
  startsJob: true,
  refuses: refusing('refresh'),
  plan(_, source) {
    const { kind, name, node, refreshedAt } = source;
    const request = offered('refresh', kind, kind.refresh?.(node));
    return proved(source, 'refresh', request, { summary: `Refresh ${name}` }, async (after) => {
      const now = await readAgain(after, source);
      return now?.status === 'CONNECTED' && now.refreshedAt !== refreshedAt;
    });
  },
});

export const remove = defineAction<Source>()({
  summary: 'Delete a data source, which ends the backups of all that is on it',
  examples: ['source delete vc-lab.acme.example --yes --wait'],
  risk: 'destructive',
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  startsJob: true,
  inputs: {
    deleteSnapshots: {
      type: 'boolean',
      onlyFor: KINDS.filter((kind) => kind.snapshots).map(({ key }) => key),
      help: 'Give up its snapshots too',
    },
  },
  refuses: refusing('delete'),
  unused: ({ kind }) => Promise.resolve(kind.snapshots ? [] : ['deleteSnapshots']),
  plan(_, source, { deleteSnapshots = false }) {
    const { kind, name, node } = source;
    if (deleteSnapshots && !kind.snapshots)
      throw usageError(
        `--delete-snapshots does not apply to ${kind.label}.`,
        'Delete the source, and then its snapshots: rsctl unmanaged-object list',
      );
    if (!deleteSnapshots && kind.snapshots === 'at risk')
      throw usageError(
        `The API has no way to ask that the snapshots of ${name} be kept.`,
        'Give --delete-snapshots to accept their loss. To only stop its backups, take its SLA away.',
      );
    const lost = kind.snapshots === 'chosen' ? 'Deleted' : 'May be deleted with it';
    const spec = {
      summary: `Delete ${name}`,
      facts: { Snapshots: deleteSnapshots ? lost : 'Kept, as those of relics' },
      warnings: ['Nothing on it is backed up any more.'],
    };
    const request = offered('delete', kind, kind.delete?.(node, deleteSnapshots));
    return proved(source, 'delete', request, spec, async (after) => !(await readAgain(after, source)));
  },
});
