import type { Command } from 'commander';
import type { TargetRow } from '#core/engine/read/sheets/targets';
import type { Taker } from '#core/engine/read/sheets/wanted';
import { usageError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import type { Context } from '../context';
import { collect } from '../values';
import { loadResource } from '#core/catalog/resources';
import type { RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { ListView } from '#core/model/view';

interface FromFlags {
  from?: string[];
  onlyFailed?: boolean;
  failIfEmpty?: boolean;
  skipInvalid?: boolean;
}

export const addFrom = (command: Command, what = 'the targets') =>
  command
    .option('--from <file>', `Take ${what} from lines, CSV, TSV or JSON (- for stdin)`, collect)
    .option('--only-failed', 'With --from a file of results: send again only what did not go through')
    .option('--fail-if-empty', 'With --from: a list with no rows is an error');

/** The rows of `--from`, or undefined without it. `named` are the targets on the command line. */
export async function rowsFrom(
  command: Command,
  context: Context,
  taker: Taker,
  named: readonly string[],
): Promise<TargetRow[] | undefined> {
  const { from: [path, another] = [], onlyFailed, failIfEmpty, skipInvalid } = command.opts<FromFlags>();
  if (path === undefined && onlyFailed) throw usageError('--only-failed goes with --from.');
  if (path === undefined && skipInvalid) throw usageError('--skip-invalid goes with --from.');
  if (path === undefined) return undefined;
  if (another !== undefined) throw usageError('--from takes one file.');
  if (path === '') throw usageError('--from is empty.');
  if (named.length > 0) throw usageError('Give the targets as arguments or with --from, not both.');
  const [text, { readTargets }, { wantedBy }] = await Promise.all([
    readUserFile(context.host, path),
    import('#core/engine/read/sheets/targets'),
    import('#core/engine/read/sheets/wanted'),
  ]);
  const source = path === '-' ? 'Standard input' : path;
  const wanted = await wantedBy(taker);
  const { targets, notes, unused, isBlankSheet } = readTargets(text, { wanted, source, onlyFailed });
  if (targets.length === 0 && (failIfEmpty || (isBlankSheet && path !== '-')))
    throw usageError(
      `${source} has no rows. Nothing was changed.`,
      'Put a target on each line below the header.',
    );
  for (const message of notes) context.messages.notify({ level: 'warning', message });
  if (unused.length > 0)
    context.messages.notify({ level: 'info', message: `Columns not used: ${unused.join(', ')}.` });
  return targets;
}

/** Adds `--from` to a list with a filter that takes rows. The function gives that filter's value, looked up. */
export function addListFrom(command: Command, context: Context, resource: Resource, { filters }: ListView) {
  const [key = '', input] =
    Object.entries(filters).find(([, one]) => one.type === 'reference' && one.takesRows) ?? [];
  if (input)
    command.option('--from <file>', `Take each ${key} from lines, CSV, TSV or JSON (- for stdin)`, collect);
  return async (inputs: RawInputs) => {
    if (input?.type !== 'reference') return undefined;
    const subject = await loadResource(input.to);
    const rows = await rowsFrom(
      command,
      context,
      { subject, resource },
      [inputs[key] ?? []].flat().map(String),
    );
    if (!rows) return undefined;
    if (context.hasManyProfiles) throw usageError('--from works on one profile at a time.');
    const { forEachRow } = await import('#core/engine/change/plan-rows');
    return { [key]: await forEachRow(await context.session(), subject, { rows, inputs }, (item) => item) };
  };
}
