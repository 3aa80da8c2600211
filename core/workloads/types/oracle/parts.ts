import { describeChoices, findOne } from '#core/base/choose';
import { usageError } from '#core/base/errors';
import { change, type Change } from '#core/model/action';
import type { DatabasePart } from '../../declaration/database';
import { ONLY_SCHEMA } from '../../declaration/kinds';
import type { RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { LOSES_LATER_CHANGES } from '../../kit/databases';
import { databaseOf } from './data-guard';
import { partsOf } from './database';
import type { OPTIONS } from './index';

const restorePluggables = clusterRequest('createOraclePdbRestore', 'CreateOraclePdbRestoreInput!');
const restoreTablespace = clusterRequest('exportOracleTablespace', 'ExportOracleTablespaceInput!');

/** The console lists the parts of today, and one that was dropped is what a recovery is for. So a stranger only warns. */
async function namesOf({ session, workload }: RecoveryOrder, kind: DatabasePart['kind'], texts: string[]) {
  const known = (await partsOf(session, workload)).filter((part) => part.kind === kind);
  const names = [...new Set(texts.map((text) => findOne(text, known)?.name ?? text.trim()))];
  const warnings = names
    .filter((name) => !known.some((part) => part.name === name))
    .map(
      (name) =>
        `${workload.name} has no ${name} now, so this fails unless the backup has it. ${describeChoices(known)}`,
    );
  return { names, warnings };
}

export const pluggablesOf = async (order: RecoveryOrder, items: string[] | undefined) =>
  items && namesOf(order, 'PLUGGABLE_DATABASE', items);

export async function pointOf(order: RecoveryOrder) {
  const { snapshotId, time } = await order.pointInTime();
  return { recoveryPoint: snapshotId ? { snapshotId } : { timestampMs: time } };
}

function overwriting(order: RecoveryOrder, what: string, warnings: string[], facts = {}) {
  const { name, reported } = order.workload;
  return recoveryJob(order, {
    summary: `Restore ${what} of ${name} in place`,
    facts: { Replaces: `${what} of ${name}${reported.location ? ` on ${reported.location}` : ''}`, ...facts },
    warnings: [LOSES_LATER_CHANGES, ...warnings, ONLY_SCHEMA],
  });
}

/** The restore of pluggable databases or of a tablespace, or undefined where the whole database is meant. */
export async function restoreParts(
  order: RecoveryOrder<typeof OPTIONS.restore>,
): Promise<Change | undefined> {
  const { item, tablespace, path } = order.inputs;
  if (item && tablespace) throw usageError('--item and --tablespace cannot be used together.');
  if (tablespace) {
    if (!path)
      throw usageError('--path is required with --tablespace: a folder on its host for the working files.');
    const { names, warnings } = await namesOf(order, 'TABLESPACE', [tablespace]);
    const [tablespaceName = tablespace] = names;
    const config = { ...(await pointOf(order)), tablespaceName, auxiliaryDestinationPath: path };
    const { id, facts } = await databaseOf(order);
    const job = await overwriting(order, `the tablespace ${tablespaceName}`, warnings, {
      ...facts,
      Folder: path,
    });
    return change(restoreTablespace, { input: { id, config } }, job);
  }
  if (path)
    throw usageError('--path goes with --tablespace.', 'For a copy in another folder, use workload export.');
  const chosen = await pluggablesOf(order, item);
  if (!chosen) return undefined;
  const config = { ...(await pointOf(order)), pdbsToRestore: chosen.names };
  const what = `the pluggable database${chosen.names.length > 1 ? 's' : ''} ${chosen.names.join(', ')}`;
  const { id, facts } = await databaseOf(order);
  return change(
    restorePluggables,
    { input: { id, config } },
    await overwriting(order, what, chosen.warnings, facts),
  );
}
