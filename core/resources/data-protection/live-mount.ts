import { SECOND } from '#core/base/clock';
import { defineResource, idsOf, type Item } from '#core/model';
import { linkTo } from '#core/model/links';
import { surveyMounts } from '#core/workloads/recovery/all-mounts';
import type { LiveMount } from '#core/workloads/declaration/live-mount';
import { mountState } from '#core/workloads/kit/mount-state';
import { workloadScope } from '#core/workloads/filters';
import { workloadType } from '#core/workloads/registry';
import { WORKLOAD } from '#core/workloads/workload';
import { mountActions } from './live-mount/actions';

/** A mount that is older than a week has probably been forgotten. */
const FORGOTTEN_SECONDS = 7 * 86_400;

const isAmong = (items: Item[] | undefined, id: string | null | undefined) =>
  idsOf(items)?.includes(id ?? '') ?? true;

export default defineResource<LiveMount>()({
  name: 'live-mount',
  room: 'data-protection',
  summary: 'VMs and databases that run straight from a backup',
  aliases: ['mount', 'mounts'],
  examples: ['live-mount list', 'live-mount list --older-than 7d', 'live-mount get billing-01-audit'],
  access: 'inventory',
  route: 'live_mounts',
  rowRoute: ({ type }) => (type.mountsTab ? `live_mounts?snappable_type=${type.mountsTab}` : undefined),

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    ...workloadScope,
    workload: { type: 'reference', to: WORKLOAD, many: true, help: 'Only mounts of this workload' },
    olderThan: { type: 'duration', help: 'Only those mounted longer ago than this, such as 7d' },
  },
  async *list(session, { filters: { name = '', type, cluster, workload, olderThan } }) {
    const { mounts, gap } = await surveyMounts(session, type);
    const fitting = mounts.filter(
      (mount) =>
        (mount.name ?? '').toLowerCase().includes(name.toLowerCase()) &&
        isAmong(cluster, mount.cluster?.id) &&
        isAmong(workload, mount.source?.id),
    );
    // This list feeds clean-up scripts, so a mount of unknown age is never called old.
    const undated = fitting.filter(({ ageSeconds }) => ageSeconds === undefined).length;
    if (olderThan !== undefined && undated > 0)
      session.notify({ level: 'warning', message: `Left out ${undated} whose age is unknown.` });
    const rows = fitting.filter(
      ({ ageSeconds = -1 }) => olderThan === undefined || ageSeconds * SECOND > olderThan,
    );
    yield gap ? { rows } : { rows, total: rows.length, last: true };
    if (gap) throw gap;
  },
  async get(session, id) {
    const { mounts, gap } = await surveyMounts(session);
    const found = mounts.find((mount) => mount.id?.toLowerCase() === id);
    if (!found && gap) throw gap.reword(gap.message, { kind: 'failed', hint: undefined });
    return found;
  },
  async find(session, _name, { type, cluster }) {
    const { mounts, gap } = await surveyMounts(session, type);
    // A namesake could be among those that were not read.
    if (gap) throw gap.reword(gap.message, { kind: 'failed', hint: 'Give its id, or its type with --type.' });
    return mounts.filter((mount) => isAmong(cluster, mount.cluster?.id));
  },
  narrowBy: ['cluster', 'type'],
  distinguishBy: ['cluster', 'type', 'source', 'host', 'ageSeconds'],

  fields: {
    id: (mount) => mount.id,
    name: (mount) => mount.name,
    type: { kind: 'enum', of: workloadType, value: (mount) => mount.type.objectType },
    status: { kind: 'enum', of: mountState, value: (mount) => mount.status },
    source: (mount) => mount.source?.name,
    sourceId: { value: (mount) => mount.source?.id, link: (mount) => linkTo('workload', mount.source?.id) },
    cluster: (mount) => mount.cluster?.name,
    clusterId: (mount) => mount.cluster?.id,
    host: (mount) => mount.host?.name,
    recoveryPointAt: { kind: 'time', value: (mount) => mount.recoveryPointAt },
    mountedAt: { kind: 'time', value: (mount) => mount.mountedAt },
    ageSeconds: {
      kind: 'seconds',
      value: (mount) => mount.ageSeconds,
      tone: ({ ageSeconds = 0 }) => (ageSeconds > FORGOTTEN_SECONDS ? 'warning' : undefined),
    },
  },
  columns: ['name', 'status', 'ageSeconds', 'source', 'cluster', 'type', 'host', 'recoveryPointAt'],
  actions: mountActions,
});
