import { usageError } from '#core/base/errors';
import { defineEnum, defineList, defineSingleton } from '#core/model';
import { chooseDestination } from '#core/workloads/kit/destinations';
import type { Destination } from '#core/workloads/declaration/recovery';
import { RECOVERY_VERBS, type RecoveryVerb } from '#core/workloads/declaration/kinds';
import { workloadArgument } from '#core/workloads/filters';
import { destinationKinds } from '#core/workloads/recovery/options';
import { findWorkloadType } from '#core/workloads/registry';

const kinds = defineEnum(
  'destination kind',
  Object.fromEntries(destinationKinds().map((kind) => [kind, {}])),
);

const verbs = defineEnum(
  'recovery',
  Object.fromEntries(RECOVERY_VERBS.map((verb) => [verb, {}])) as Record<RecoveryVerb, object>,
);

const list = defineList<Destination & { kind: string }>()({
  summary: 'List where a workload can be recovered to',
  examples: ['destination list app-01', 'destination list app-01 --kind datastore --host esx-lon-02'],
  access: 'inventory',
  filters: {
    ...workloadArgument,
    kind: { type: 'choice', of: kinds, help: 'Only this kind of destination' },
    for: { type: 'choice', of: verbs, help: 'Only what can take this kind of recovery' },
    host: { type: 'text', help: 'Only this host, and what it can reach' },
  },
  async list(session, { filters }) {
    const workload = filters.workload.row;
    const { for: verb } = filters;
    const support = findWorkloadType(workload.objectType)?.recovery;
    const lists = (await support?.load())?.destinations ?? {};
    const wanted = kinds.keys.filter(
      (kind) => lists[kind] && kind === (filters.kind ?? kind) && (!verb || support?.options[verb]?.[kind]),
    );
    if (wanted.length === 0)
      throw usageError(
        `${verb ? `The ${verb}` : 'A recovery'} of ${workload.name} takes no ${filters.kind ?? 'destination by name'}.`,
      );
    const host =
      filters.host === undefined
        ? undefined
        : chooseDestination('host', filters.host, (await lists.host?.({ session, workload, verb })) ?? []);
    const found = await Promise.all(
      wanted.map(async (kind) => {
        const rows =
          kind === 'host' && host ? [host] : await lists[kind]?.({ session, workload, host, verb });
        return (rows ?? []).map((row) => ({ ...row, kind }));
      }),
    );
    return found.flat();
  },
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    kind: { kind: 'enum', of: kinds, value: (row) => row.kind },
    location: (row) => row.location,
    status: { kind: 'enum', value: (row) => row.status },
    freeBytes: { kind: 'bytes', value: (row) => row.freeBytes },
  },
  columns: ['name', 'kind', 'freeBytes', 'location', 'status'],
});

export default defineSingleton({
  name: 'destination',
  title: 'Destinations',
  room: 'data-protection',
  summary: 'Hosts, datastores and instances to recover to',
  route: 'inventory_hierarchy/all',
  views: { list },
});
