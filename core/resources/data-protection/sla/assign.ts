import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineAction, defineEnum, noun, type Item, type Session } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import { WORKLOAD, type Workload } from '#core/workloads/workload';
import type { Sla } from '../sla';
import { readSla, type WholeSla } from './read';
import { longestRetentionOf, describePeriod, minutesOf } from './schedule';
import { placeWarnings } from './place-warnings';
import { protectionWarnings } from './warnings';
import { existingSnapshotInputs, existingSnapshotsFact, note } from './plans';
import { planAssignment, prepareAssignments } from './assignment';
import { withContainers, type Protectable } from './containers';
import { inheritanceOf } from './heirs';
import { withSqlLogs } from './sql-logs';

const common = {
  on: WORKLOAD,
  widen: withContainers,
  prepare: prepareAssignments,
  access: { anyOf: ['MANAGE_PROTECTION'] },
  refuses({ id, state }: Workload) {
    if (!id) return 'the console has not given it an id yet.';
    if (state === 'replica') return 'a replica follows its primary. Change the primary.';
    return state === 'active'
      ? undefined
      : 'its source is gone. Change the retention of its snapshots instead.';
  },
} as const;

/** One read serves all the workloads of a plan, which share the row. */
const reads = new WeakMap<Sla, Promise<WholeSla>>();

/** The whole SLA domain, if it can protect this workload. */
export async function slaFitting(session: Session, { id, name, row }: Item<Sla>, workload: Workload) {
  const type = findWorkloadType(workload.objectType);
  if (row.cluster && row.cluster.id !== workload.cluster?.id) {
    throw usageError(
      `${workload.name}: ${name} is local to ${row.cluster.name}, and the workload is not there.`,
    );
  }
  if (type?.slaType && row.objectTypes?.length && !row.objectTypes.includes(type.slaType)) {
    throw usageError(
      `${workload.name}: ${name} does not cover this type (${type.label}).`,
      `Choose another, or add the type with: rsctl sla edit ${id} --object-type ${type.word}`,
    );
  }
  const read = reads.get(row) ?? readSla(session, id);
  reads.set(row, read);
  return read;
}

export const assign = defineAction<Protectable>()({
  ...common,
  summary: 'Protect workloads with an SLA domain',
  examples: [
    'sla assign Gold scratch-01',
    'sla assign Bronze app-01 SalesDB --dry-run',
    'sla assign Bronze vms-london --yes',
    'sla assign Gold tier-1 --yes',
  ],
  risk: 'reversible',
  inputs: {
    sla: {
      type: 'reference',
      to: noun<Sla>('sla'),
      positional: true,
      required: true,
      help: 'The SLA domain',
    },
    ...existingSnapshotInputs,
    keepLogSettings: { type: 'boolean', help: "SQL Server: keep the database's own log backup settings" },
    note,
  },
  steps: [
    { title: 'SLA domain', inputs: ['sla', 'keepLogSettings'] },
    {
      title: 'Existing snapshots',
      inputs: ['applyToExisting', 'includeOnDemand', 'note'],
      warnings: [
        {
          when: { applyToExisting: true },
          text: 'Existing snapshots that are older than its retention will expire.',
        },
      ],
    },
  ],
  unused: ({ objectType }) => Promise.resolve(objectType === 'Mssql' ? [] : ['keepLogSettings']),
  async plan(session, workload, inputs) {
    const { id, name, row } = inputs.sla;
    const existing = existingSnapshotsFact(inputs);
    const sla = await slaFitting(session, inputs.sla, workload);
    const inheritance = await inheritanceOf(session, workload, sla);
    const ofPlace = await placeWarnings(session, sla, workload);
    const assignment = (planning: Session) =>
      planAssignment(planning, workload, (before) => {
        const [was, is] = [before?.effectiveSlaDomain, row].map((one) =>
          longestRetentionOf(one?.snapshotSchedule),
        );
        return {
          summary: `Assign ${name} to ${workload.name}`,
          inheritance,
          facts: { 'Existing snapshots': existing },
          warnings: present([
            !inheritance &&
              minutesOf(is) < minutesOf(was) &&
              `It keeps snapshots for ${describePeriod(is)}, not ${describePeriod(was)}.`,
            inputs.applyToExisting && 'Existing snapshots that are older than its retention will expire.',
            !!row.pausedClustersInfo?.pausedClustersCount &&
              'It is paused on some clusters, and takes no backups there.',
            ...(inheritance ? [] : protectionWarnings(sla, workload)),
            ...ofPlace,
          ]),
          risk: inputs.applyToExisting ? 'destructive' : undefined,
          input: {
            slaDomainAssignType: 'protectWithSlaId',
            slaOptionalId: id,
            shouldApplyToExistingSnapshots: inputs.applyToExisting ?? false,
            shouldApplyToNonPolicySnapshots: inputs.includeOnDemand ?? false,
            userNote: inputs.note,
          },
          touchesSnapshots: inputs.applyToExisting,
          isInPlace: (now) => now.slaAssignment === 'Direct' && now.effectiveSlaDomain?.id === id,
          done: () => `Assigned ${name} to ${workload.name}`,
        };
      });
    return withSqlLogs(session, workload, sla, inputs, assignment);
  },
});

export const clear = defineAction<Protectable>()({
  ...common,
  summary: 'Clear the SLA domain of workloads, so that they inherit one or have none',
  examples: ['sla clear app-01 --yes'],
  risk: 'disruptive',
  inputs: { note },
  steps: [
    {
      title: 'Clear',
      inputs: ['note'],
      warnings: [{ text: 'Unless it inherits an SLA domain, it will no longer be backed up.' }],
    },
  ],
  async plan(session, workload, inputs) {
    const inheritance = await inheritanceOf(session, workload, 'cleared');
    return planAssignment(session, workload, () => ({
      summary: `Clear the SLA domain of ${workload.name}`,
      inheritance,
      warnings: inheritance ? [] : ['Unless it inherits an SLA domain, it will no longer be backed up.'],
      input: {
        slaDomainAssignType: 'noAssignment',
        shouldApplyToExistingSnapshots: false,
        userNote: inputs.note,
      },
      isInPlace: ({ slaAssignment }) => slaAssignment === 'Derived' || slaAssignment === 'Unassigned',
      done: ({ slaAssignment, effectiveSlaDomain }) =>
        `${workload.name} now ${slaAssignment === 'Derived' ? `inherits ${effectiveSlaDomain?.name}` : 'has no SLA domain'}`,
    }));
  },
});

const existingSnapshots = defineEnum(
  'retention for existing snapshots',
  { RETAIN_SNAPSHOTS: { label: 'Retain' }, KEEP_FOREVER: {}, EXPIRE_IMMEDIATELY: {} },
  'GlobalExistingSnapshotRetention',
);

const FATES = {
  RETAIN_SNAPSHOTS: 'keep their retention',
  KEEP_FOREVER: 'are kept forever',
  EXPIRE_IMMEDIATELY: 'expire immediately',
};

export const doNotProtect = defineAction<Protectable>()({
  ...common,
  summary: 'Stop protecting workloads, whatever they would inherit',
  examples: ['sla do-not-protect legacy-erp --existing-snapshots keep-forever --yes'],
  risk: 'disruptive',
  inputs: {
    existingSnapshots: {
      type: 'choice',
      of: existingSnapshots,
      default: 'retain',
      help: 'What becomes of its snapshots',
    },
    note,
  },
  steps: [
    {
      title: 'Existing snapshots',
      inputs: ['existingSnapshots', 'note'],
      warnings: [
        { text: 'It will no longer be backed up.' },
        {
          when: { existingSnapshots: 'EXPIRE_IMMEDIATELY' },
          text: 'Its snapshots will be deleted, and cannot be brought back.',
        },
      ],
    },
  ],
  async plan(session, workload, { existingSnapshots: fate, note: userNote }) {
    const inheritance = await inheritanceOf(session, workload, 'unprotected');
    const expires = fate === 'EXPIRE_IMMEDIATELY';
    return planAssignment(session, workload, () => ({
      summary: `Stop protecting ${workload.name}`,
      inheritance,
      facts: { 'Existing snapshots': FATES[fate] },
      warnings: present([
        !inheritance && 'It will no longer be backed up.',
        expires &&
          `${inheritance ? 'The snapshots of all that inherit this' : 'Its snapshots'} will be deleted, and cannot be brought back.`,
      ]),
      risk: expires ? 'destructive' : undefined,
      input: { slaDomainAssignType: 'doNotProtect', existingSnapshotRetention: fate, userNote },
      touchesSnapshots: fate !== 'RETAIN_SNAPSHOTS',
      isInPlace: (now) => now.slaAssignment === 'Direct' && now.effectiveSlaDomain?.id === 'DO_NOT_PROTECT',
      done: () =>
        `${workload.name} is no longer protected${expires ? '; expiry of its snapshots was requested' : ''}`,
    }));
  },
});
