import type { Command } from 'commander';
import type { TargetRow } from '#core/engine/read/sheets/targets';
import { usageError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import type { Context } from '../context';
import { collect } from '../values';

interface FromFlags {
  from?: string[];
  onlyFailed?: boolean;
  failIfEmpty?: boolean;
}

export const addFrom = (command: Command) =>
  command
    .option('--from <file>', 'Take the targets from lines, CSV, TSV or JSON (- for stdin)', collect)
    .option('--only-failed', 'With --from a file of results: send again only what did not go through')
    .option('--fail-if-empty', 'With --from: a list with no rows is an error');

/** The rows of `--from`, or undefined without it. `named` are the targets on the command line. */
export async function rowsFrom(
  command: Command,
  context: Context,
  noun: string,
  named: readonly string[],
): Promise<TargetRow[] | undefined> {
  const { from: [path, another] = [], onlyFailed, failIfEmpty } = command.opts<FromFlags>();
  if (path === undefined && onlyFailed) throw usageError('--only-failed goes with --from.');
  if (path === undefined) return undefined;
  if (another !== undefined) throw usageError('--from takes one file.');
  if (path === '') throw usageError('--from is empty.');
  if (named.length > 0) throw usageError('Give the targets as arguments or with --from, not both.');
  const [text, { readTargets }] = await Promise.all([
    readUserFile(context.host, path),
    import('#core/engine/read/sheets/targets'),
  ]);
  const source = path === '-' ? 'Standard input' : path;
  const { targets, notes, isBlankSheet } = readTargets(text, { noun, source, onlyFailed });
  if (targets.length === 0 && (failIfEmpty || (isBlankSheet && path !== '-')))
    throw usageError(
      `${source} has no rows. Nothing was changed.`,
      'Put a target on each line below the header.',
    );
  for (const message of notes) context.messages.notify({ level: 'warning', message });
  return targets;
}
