import { usageError } from '#core/base/errors';
import type { DataRecord } from '#core/base/json';
import { change, type Item, type Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import { realSla } from '#core/workloads/workload';
import { assignSla } from '../sla/assignment';
import type { Fileset } from './read';

const hasSla = (fileset: Fileset | undefined, sla: Item) =>
  fileset?.effectiveSlaDomain?.id === sla.id && !fileset.pendingSla;

/** The last stage of protecting a host or a share. `holder` names it in the result. */
export function assignment(
  fileset: Fileset,
  sla: Item,
  holder: DataRecord,
  readAgain: (session: Session) => Promise<Fileset | undefined>,
): PlannedChange {
  const { id, name, slaAssignment, effectiveSlaDomain: current, pendingSla } = fileset;
  if (hasSla(fileset, sla)) return { unchanged: `Already protected by ${sla.name}.` };
  // A sheet of new hosts must not undo what someone chose for an old one.
  const chosen =
    pendingSla ??
    (slaAssignment === 'Direct' || (realSla(current) && fileset.newestSnapshot) ? current : undefined);
  if (chosen && chosen.id !== sla.id)
    throw usageError(
      `Its fileset ${name} already has the SLA domain ${chosen.name}.`,
      `Change that with: rsctl sla assign ${sla.id} ${id}`,
    );
  return change(
    assignSla,
    {
      input: {
        objectIds: [id],
        slaDomainAssignType: 'protectWithSlaId',
        slaOptionalId: sla.id,
        shouldApplyToExistingSnapshots: false,
      },
    },
    {
      summary: `Assign ${sla.name} to ${name}`,
      verify: {
        shows: async (after) =>
          hasSla(await readAgain(after), sla) && {
            data: { ...holder, filesetId: id ?? null },
          },
        lookWith: `workload get ${id}`,
        tries: 30,
        notYet: 'Requested, but not shown yet.',
      },
    },
  );
}
