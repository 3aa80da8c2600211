import { DAY, HOUR, MINUTE } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import { humanize } from '#core/base/text';
import { PERSONAS } from '../auth/personas';
import type { Context, Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';
import type { Cluster, Reference, World } from '../base/model';

export interface AuditEntry {
  id: string;
  time: number;
  /** As rows spell it. */
  type: string;
  status: 'Success' | 'Failure';
  user: string;
  address: string;
  message: string;
  note?: string;
  object?: Reference & { type: string; cluster?: Cluster };
}

const TYPES: [RegExp, string][] = [
  [/legalHold/i, 'LegalHold'],
  [/quarantine/i, 'QUARANTINE'],
  [/threatHunt/i, 'THREAT_HUNT'],
  [/download/i, 'Download'],
  [/assign.*sla|sla.*assign/i, 'SlaAssignment'],
  [/Sla/, 'SlaModification'],
  [/restore|recover|export|mount/i, 'Recovery'],
  [/onDemand|backup/i, 'Backup'],
  [/user|role|serviceAccount/i, 'AccessManagement'],
];

const AI_CHANGES = [
  [28, 'AGENT_CLOUD_VIOLATION', 'No bulk deletes', 'closed a violation of'],
  [50, 'CHATBOT', 'HR handbook', 'added a source to the bot'],
  [98, 'CHATBOT', 'HR handbook', 'created the bot'],
  [120, 'AGENT_CLOUD_POLICY', 'Approved tools only', 'created the policy'],
] as const;

function objectOf({ workloads, events, slas, clusters }: World, id: string): AuditEntry['object'] {
  const workload = workloads.get(events.get(id)?.object.id ?? id);
  if (workload) {
    const type = workload.objectType === 'VmwareVirtualMachine' ? 'VmwareVm' : 'Unknown';
    return { id: workload.id, name: workload.name, type, cluster: workload.cluster };
  }
  const [sla, cluster] = [slas.get(id), clusters.get(id)];
  if (sla) return { id, name: sla.name, type: 'SlaDomain' };
  return cluster && { id, name: cluster.name, type: 'Cluster', cluster };
}

const seeded = defineState('audit', (world, random) => {
  const { owner, operator, auditor, analyst } = PERSONAS;
  const entries: AuditEntry[] = [];
  const add = (time: number, user: string, type: string, did: string, more?: Partial<AuditEntry>) => {
    const address = `192.0.2.${10 + user.length}`;
    entries.push({
      id: random.uuid(),
      time,
      user,
      type,
      address,
      status: 'Success',
      message: did.replace(/^./, (first) => first.toUpperCase()),
      ...more,
    });
  };
  const ids = [...world.workloads.keys()].slice(0, 20);
  for (let day = 0; day < 30; day++) {
    const time = () => world.anchor - day * DAY - random.int(1, 22 * 60) * MINUTE;
    for (const { email } of [owner, operator, random.pick([auditor, analyst])])
      add(time(), email, 'Login', 'signed in');
    const object = objectOf(world, ids[random.int(0, ids.length - 1)] ?? '');
    const [type, did] = random.pick<readonly [string, string]>([
      ['Backup', 'took an on-demand snapshot of'],
      ['SlaAssignment', 'assigned an SLA domain to'],
      ['Recovery', 'restored files of'],
    ]);
    add(time(), operator.email, type, `${did} ${object?.name}`, { object });
  }
  for (let attempt = 0; attempt < 4; attempt++) {
    const more = { status: 'Failure', address: '203.0.113.77' } as const;
    add(world.anchor - 9 * HOUR + attempt * MINUTE, owner.email, 'Login', 'failed to sign in', more);
  }
  for (const [hoursAgo, type, name, did] of AI_CHANGES) {
    const object = { id: stableUuid(type, name), name, type };
    add(world.anchor - hoursAgo * HOUR, owner.email, 'Configuration', `${did} "${name}"`, { object });
  }
  add(world.anchor - 26 * HOUR, operator.email, 'RUBY_AI', 'asked the assistant why a backup failed');
  return entries;
});

const changes = defineState('audit of changes', (): AuditEntry[] => []);

export const auditEntries = (world: World) => [...seeded(world), ...changes(world)];

function textsIn(value: unknown, key = ''): [key: string, text: string][] {
  if (typeof value === 'string') return [[key, value]];
  if (Array.isArray(value)) return value.flatMap((inner) => textsIn(inner, key));
  return isRecord(value) ? Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name)) : [];
}

/** Of the arguments, which may hold secrets, only the note and the ids of known objects are kept. */
export function recordChange(root: string, args: Fields, { world, user, now }: Context): void {
  const texts = textsIn(args);
  const objects = texts.flatMap(([, text]) => objectOf(world, text) ?? []);
  const object = objects.find(({ id }) => world.workloads.has(id)) ?? objects[0];
  const log = changes(world);
  log.push({
    id: stableUuid('audit', log.length),
    time: now,
    type: TYPES.find(([pattern]) => pattern.test(root))?.[1] ?? 'Configuration',
    status: 'Success',
    user: user.email,
    address: '127.0.0.1',
    message: `Ran "${humanize(root)}"${object ? ` on ${object.name}` : ''}`,
    note: texts.find(([key]) => key === 'userNote')?.[1],
    object,
  });
}
