import { DAY } from '#core/base/clock';
import { keepsLess, retentionOf } from '../../estate/periods';
import { containersOf } from '../../estate/containers';
import { assignToContainer, inherit } from '../../estate/inheritance';
import { clusterNamed } from '../../estate/find';
import { faultIn, slaFrom, type SlaInput } from '../../estate/sla-input';
import { DO_NOT_PROTECT } from '../../estate/workloads';
import {
  clusterById,
  clusterView,
  connection,
  contains,
  definePart,
  defineState,
  invalid,
  isoOrNull,
} from '../../kit';
import { requires, slaById, slaView, snapshotsOf, stableUuid, workloadById } from '../../kit';
import type { Context, Fields, PageArguments, Sla, Workload, World } from '../../kit';
import { protectedCountOf } from '../../views/sla';
import { rules } from './tag-rules';

interface Entry {
  slaId: string;
  at: number;
  userName: string;
  userAction: string;
  before?: Sla;
  after: Sla;
  isRetroactive?: boolean;
}

const history = defineState('sla history', () => ({
  entries: [] as Entry[],
  pauses: new Map<string, Fields>(),
}));

function save({ world, user, now }: Context, after: Sla, before?: Sla, isRetroactive?: boolean) {
  if ([...world.slas.values()].some(({ id, name }) => name === after.name && id !== after.id)) {
    throw invalid(`An SLA domain named ${after.name} already exists`);
  }
  world.slas.set(after.id, after);
  const userAction = before ? 'Edited' : 'Created';
  history(world).entries.push({
    slaId: after.id,
    at: now,
    userName: user.email,
    userAction,
    before,
    after,
    isRetroactive,
  });
}

function accepted(world: World, id: string, input: SlaInput): Sla {
  const fault = faultIn(input);
  if (fault) throw invalid(fault);
  return slaFrom(world, id, input);
}

function clustersUsing(world: World, sla: Sla) {
  const used = new Set([...world.workloads.values()].map((one) => one.slaId === sla.id && one.cluster?.id));
  return [...world.clusters.values()].filter(({ id }) => used.has(id) || sla.pausedClusterIds.includes(id));
}

interface Update extends SlaInput {
  id: string;
  stateVersion?: number;
  shouldApplyToExistingSnapshots?: { value?: boolean };
}

interface Assignment {
  objectIds: string[];
  slaDomainAssignType: string;
  slaOptionalId?: string;
  existingSnapshotRetention?: string;
  shouldApplyToExistingSnapshots?: boolean;
  shouldApplyToNonPolicySnapshots?: boolean;
}

function assign({ world }: Context, id: string, input: Assignment) {
  const sla =
    input.slaDomainAssignType === 'protectWithSlaId' ? slaById(world, input.slaOptionalId ?? '') : undefined;
  const rule = rules(world).get(id);
  if (rule) {
    rule.slaId = sla?.id;
    return;
  }
  const isCleared = input.slaDomainAssignType === 'noAssignment';
  const container = containersOf(world).byId.get(id);
  if (container) {
    const heirs = assignToContainer(world, container, isCleared ? undefined : (sla?.id ?? DO_NOT_PROTECT));
    for (const heir of heirs) treatSnapshots(world, heir, sla, input);
    return;
  }
  const workload = workloadById(world, id);
  const current = world.slas.get(workload.slaId);
  if (current?.retentionLockMode === 'COMPLIANCE' && sla?.retentionLockMode !== 'COMPLIANCE') {
    throw invalid(`${workload.name} is protected by the retention-locked SLA domain ${current.name}`);
  }
  if (isCleared) inherit(world, workload);
  else Object.assign(workload, { slaId: sla?.id ?? DO_NOT_PROTECT, slaAssignment: 'Direct' });
  treatSnapshots(world, workload, sla, input);
}

function treatSnapshots(world: World, workload: Workload, sla: Sla | undefined, input: Assignment) {
  const fate = input.existingSnapshotRetention;
  for (const snapshot of snapshotsOf(world, workload)) {
    const follows =
      input.shouldApplyToExistingSnapshots && (!snapshot.isOnDemand || input.shouldApplyToNonPolicySnapshots);
    if (sla && follows) snapshot.slaId = sla.id;
    for (const copy of snapshot.copies) {
      if (sla && follows) copy.expiresAt = snapshot.takenAt + retentionOf(sla);
      if (fate === 'KEEP_FOREVER') copy.expiresAt = null;
    }
  }
  if (fate === 'EXPIRE_IMMEDIATELY')
    workload.snapshots = snapshotsOf(world, workload).filter((one) => one.legalHold);
}

export default definePart({
  seed(world) {
    const id = stableUuid('sla', 'Archive-2019');
    const snapshotSchedule = {
      daily: { basicSchedule: { frequency: 1, retention: 90, retentionUnit: 'DAYS' } },
    };
    const unused = {
      name: 'Archive-2019',
      description: 'No longer in use',
      objectTypes: ['VSPHERE_OBJECT_TYPE'],
    };
    const [from, to] = ['london-01', 'tokyo-01'].map((name) => clusterNamed(world, name).id);
    const onward = {
      archivalLocationToClusterMapping: [
        { clusterUuid: to, locationId: stableUuid('archive', 'azure-vault') },
      ],
      archivalThreshold: { duration: 7, unit: 'DAYS' },
      frequency: ['DAYS'],
    };
    const replica = {
      replicationPairs: [{ sourceClusterUuid: from, targetClusterUuid: to }],
      retentionDuration: { duration: 90, unit: 'DAYS' },
      cascadingArchivalSpecs: [onward],
    };
    world.slas.set(id, slaFrom(world, id, { ...unused, snapshotSchedule, replicationSpecsV2: [replica] }));
    for (const after of world.slas.values()) {
      const at = world.anchor - 400 * DAY;
      history(world).entries.push({
        slaId: after.id,
        at,
        userName: 'admin@acme.example',
        userAction: 'Created',
        after,
      });
    }
  },
  queries: {
    slaAuditDetail({ SlaId, filter }: { SlaId: string; filter?: { text?: string }[] }, context) {
      requires(context, 'VIEW_SLA', 'MANAGE_SLA');
      const summaryOf = (sla?: Sla) => (sla ? { ...slaView(context, SlaId), ...sla } : null);
      return history(context.world)
        .entries.filter((entry) => entry.slaId === SlaId && contains(entry.userName, filter?.[0]?.text ?? ''))
        .map(({ at, before, after, isRetroactive = false, ...who }) => ({
          ...who,
          timestamp: isoOrNull(at),
          applyToExistingSnapshots: isRetroactive,
          previousSlaSummary: summaryOf(before),
          currentSlaSummary: summaryOf(after),
        }));
    },
    globalSlaStatuses(args: PageArguments & { SlaId: string }, context) {
      requires(context, 'VIEW_SLA', 'MANAGE_SLA');
      const sla = slaById(context.world, args.SlaId);
      return connection(clustersUsing(context.world, sla), args, (cluster) => ({
        cluster: clusterView(context, cluster),
        syncStatus: cluster.status === 'Connected' ? 'SUCCEEDED' : 'PENDING',
        pauseStatus: sla.pausedClusterIds.includes(cluster.id) ? 'PAUSED' : 'NOT_PAUSED',
        pausedSlaInfo: history(context.world).pauses.get(sla.id + cluster.id) ?? null,
      }));
    },
    // Conflicts lie below a host or a folder, and the demo's workloads have nothing below them.
    slaConflictObjects(_args: never, context) {
      requires(context, 'VIEW_INVENTORY', 'MANAGE_PROTECTION');
      return [];
    },
  },
  mutations: {
    createGlobalSla({ input }: { input: SlaInput }, context) {
      requires(context, 'CREATE_SLA', 'MANAGE_SLA');
      const sla = accepted(context.world, context.newId(), input);
      save(context, sla);
      return slaView(context, sla.id);
    },
    updateGlobalSla({ input }: { input: Update }, context) {
      requires(context, 'MODIFY_SLA', 'MANAGE_SLA');
      const before = slaById(context.world, input.id);
      if (input.stateVersion !== before.stateVersion)
        throw invalid('The SLA domain has changed since it was read');
      const after = {
        ...accepted(context.world, before.id, input),
        isDefault: before.isDefault,
        pausedClusterIds: before.pausedClusterIds,
        stateVersion: before.stateVersion + 1,
      };
      const isWeaker = after.retentionLockMode !== 'COMPLIANCE' || keepsLess(before, after);
      if (before.retentionLockMode === 'COMPLIANCE' && isWeaker)
        throw invalid('The retention of a retention-locked SLA domain cannot be reduced');
      save(context, after, before, input.shouldApplyToExistingSnapshots?.value);
      return slaView(context, before.id);
    },
    deleteGlobalSla({ id }: { id: string }, context) {
      requires(context, 'DELETE_SLA', 'MANAGE_SLA');
      const { world } = context;
      return { success: protectedCountOf(world, slaById(world, id).id) === 0 && world.slas.delete(id) };
    },
    pauseSla({ input }: { input: { slaId: string; clusterUuids: string[]; pauseSla: boolean } }, context) {
      requires(context, 'MODIFY_SLA', 'MANAGE_SLA');
      const { world, user, now } = context;
      const sla = slaById(world, input.slaId);
      const ids = input.clusterUuids.map((id) => clusterById(world, id).id);
      sla.pausedClusterIds = [
        ...sla.pausedClusterIds.filter((id) => !ids.includes(id)),
        ...(input.pauseSla ? ids : []),
      ];
      const info = { pausedBy: user.email, pauseStartDate: isoOrNull(now), pauseNote: '' };
      for (const id of ids) {
        if (input.pauseSla) history(world).pauses.set(sla.id + id, info);
        else history(world).pauses.delete(sla.id + id);
      }
      return { success: true };
    },
    assignSla({ input }: { input: Assignment }, context) {
      requires(context, 'MANAGE_PROTECTION');
      for (const id of input.objectIds) assign(context, id, input);
      return { success: true };
    },
  },
});
