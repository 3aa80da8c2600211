import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { bool, change, defineAction, defineEnum, defineList, mutation, pagedQuery, str } from '#core/model';
import { objectReader } from '#core/engine/read/gather';
import type { NodeOf, Session } from '#core/model';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import { isInHierarchy, type Workload } from '#core/workloads/workload';

const togglePause = mutation(
  'bulkObjectPause',
  { ToggleObjectPause: 'ToggleObjectPauseReq!' },
  { success: bool },
);

const pauseStatus = objectReader({
  objectPauseStatus: { isDirectlyPaused: bool, isEffectivelyPaused: bool },
  slaPauseStatus: bool,
  '... on CdmHierarchyObject': { cdmPendingObjectPauseAssignment: str },
});

const pausedObjects = pagedQuery(
  'pausedObjects',
  { filter: 'GetObjectPauseListFilterParams' },
  {
    objectId: str,
    objectName: str,
    objectType: str,
    pauseStartDate: str,
    pausedBy: str,
    note: str,
    pendingPauseStatus: str,
  },
);

const pendingChange = defineEnum('pending pause', {
  PAUSE: { label: 'Pausing', tone: 'progress' },
  UNPAUSE: { label: 'Resuming', tone: 'progress' },
});

const pendingOf = (status: string | null | undefined) => pendingChange.keys.find((key) => key === status);

/** `isDirect` is undefined where the console does not say, or a change is on its way to the cluster. */
async function readPause({ api }: Session, { id, objectType }: Workload) {
  if (!isInHierarchy(objectType)) {
    const rows = await api.all(pausedObjects, { filter: { objectIds: [id] } });
    const row = rows.find((found) => found.objectId === id);
    return { isDirect: pendingOf(row?.pendingPauseStatus) ? undefined : row !== undefined };
  }
  const object = await pauseStatus(api, id);
  const { isDirectlyPaused, isEffectivelyPaused } = object.objectPauseStatus ?? {};
  return {
    isDirect: pendingOf(object.cdmPendingObjectPauseAssignment) ? undefined : (isDirectlyPaused ?? undefined),
    isInherited:
      isDirectlyPaused === false && (isEffectivelyPaused === true || object.slaPauseStatus === true),
  };
}

const FROM_ABOVE = 'its SLA domain, its cluster or an object above it is paused';

const toggling = (isPause: boolean, summary: string, examples: string[]) =>
  defineAction<Workload>()({
    summary,
    examples,
    risk: isPause ? 'disruptive' : 'reversible',
    access: { anyOf: ['MANAGE_PROTECTION'] },
    inputs: { note: { type: 'text', help: 'The reason, for others to see' } },
    refuses({ id, state }) {
      if (!id) return 'the console has not given it an id yet.';
      if (state === 'replica') return 'a replica takes no backups. Choose its primary.';
      return isPause && state !== 'active' ? 'its source is gone, so there is nothing to pause.' : undefined;
    },
    prepare: (session, workloads) =>
      Promise.all(
        workloads.filter(({ objectType }) => isInHierarchy(objectType)).map((one) => readPause(session, one)),
      ),
    async plan(session, workload, { note }) {
      const { id, name, sla } = workload;
      const before = await readPause(session, workload);
      if (!isPause && before.isInherited && before.isDirect === false)
        throw usageError(`${name} has no pause of its own: ${FROM_ABOVE}.`, 'Resume that instead.');
      if (before.isDirect === isPause) return { unchanged: isPause ? 'Already paused.' : 'Not paused.' };
      const request = { isPause, note, togglePauseInfo: [{ objectId: [id] }] };
      return change(
        togglePause,
        { ToggleObjectPause: request },
        {
          summary: `${isPause ? 'Pause' : 'Resume'} the protection of ${name}`,
          facts: { SLA: sla?.name, Note: note },
          warnings: present([isPause && 'No scheduled backup is taken until it is resumed.']),
          joinsAt: isInHierarchy(workload.objectType) ? 'ToggleObjectPause.togglePauseInfo' : undefined,
          // The reply only says that the change is scheduled.
          verify: {
            async shows(session) {
              const after = await readPause(session, workload);
              if (after?.isDirect !== isPause) return false;
              if (isPause) return { message: `Paused the protection of ${name}.` };
              if (after.isInherited) return { message: `Lifted the pause of ${name}, but ${FROM_ABOVE}.` };
              return { message: `Resumed the protection of ${name}.` };
            },
            lookWith: 'workload paused',
            notYet: `The ${isPause ? 'pause' : 'resumption'} of ${name} is requested, but not confirmed yet.`,
          },
        },
      );
    },
  });

export const pause = toggling(true, 'Stop scheduled backups until they are resumed', [
  'workload pause app-01 --note Patching --yes',
]);

export const resume = toggling(false, 'Start scheduled backups again', ['workload resume ontap-vol1']);

export const paused = defineList<NodeOf<typeof pausedObjects>>()({
  summary: 'List objects that have a pause of their own',
  examples: ['workload paused'],
  access: 'inventory',
  filters: { name: { type: 'text', help: 'Only names that contain this' } },
  list: ({ api }, { filters }) => api.pages(pausedObjects, { filter: { objectName: filters.name } }),
  fields: {
    id: (row) => row.objectId,
    name: (row) => row.objectName,
    type: {
      kind: 'enum',
      of: workloadType,
      value: ({ objectType }) => findWorkloadType(objectType)?.objectType ?? objectType,
    },
    pausedAt: { kind: 'time', value: (row) => row.pauseStartDate },
    pausedBy: (row) => row.pausedBy,
    pending: { kind: 'enum', of: pendingChange, value: (row) => pendingOf(row.pendingPauseStatus) },
    note: (row) => row.note || null,
  },
  columns: ['name', 'type', 'pausedAt', 'pausedBy', 'note', 'pending'],
});
