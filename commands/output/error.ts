import { messageOf, type RsctlError, withTrace } from '#core/base/errors';
import { findEntry } from '#core/catalog/resources';
import { createDisplay } from '#core/settings/display';
import { span, type Line } from '#core/format/lines';
import { tableLines } from '#core/engine/show/table';
import { humanize, shellWord } from '#core/base/text';
import { defineFields } from '#core/model/field';
import type { Context } from '../context';
import { toJson } from './json';

const indented = (line: Line): Line => [{ text: '  ' }, ...line];

/** Never cut, since the point is to copy an id out of it. */
function candidateLines(candidates: Record<string, unknown>[]): Line[] {
  const keys = [...new Set(candidates.flatMap(Object.keys))].sort(
    (a, b) => Number(a === 'id') - Number(b === 'id'),
  );
  const textAt = (key: string) => (row: Record<string, unknown>) => row[key] as string | undefined;
  const fields = defineFields(
    Object.fromEntries(keys.map((key) => [key, { label: humanize(key), value: textAt(key) }])),
  );
  return tableLines({ fields, display: createDisplay({ env: {} }) }, candidates, Infinity);
}

function causesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return error === undefined ? [] : [messageOf(error)];
  return [...(error.stack ?? error.message).split('\n'), ...causesOf(error.cause)];
}

/** A monitoring system shows only stdout. */
export async function printPluginError({ out, options }: Context, error: RsctlError): Promise<void> {
  if (out.isTerminal || options.output !== undefined || options.jq !== undefined) return;
  await out.lines([[span(`RSCTL UNKNOWN - ${withTrace(error).replaceAll('|', '/')}`)]]).catch(() => {});
}

/** A command that a hint suggests gets this run's flags, so that a paste reaches the same account. */
function onSameAccount(hint: string | undefined, { demo, profile }: Context['options']) {
  const flags = demo ? '--demo' : profile && !profile.includes(',') && `--profile ${shellWord(profile)}`;
  const bare = /(?<=^|: )rsctl ([a-z-]+)(?!.*--(demo|profile))/gm;
  return hint?.replace(bare, (whole, noun: string) =>
    flags && findEntry(noun) ? `rsctl ${flags} ${noun}` : whole,
  );
}

export async function printError(
  { messages, options }: Context,
  error: RsctlError,
  exitCode: number,
): Promise<void> {
  const { kind, message, traceId, details, candidates } = error;
  const hint = onSameAccount(error.hint, options);
  if (options.debug) messages.debug(causesOf(error).join('\n'));
  if (messages.isMachineRead()) {
    const notices = messages.takeHeld();
    const body = { kind, exitCode, message, hint, traceId, details, candidates, notices };
    return messages.writer.write(`${toJson({ error: body })}\n`).catch(() => {});
  }
  messages.flush();
  messages.showNow([
    [
      {
        ...span(kind === 'pending' ? 'Pending: ' : 'Error: ', kind === 'pending' ? 'warning' : 'critical'),
        bold: true,
      },
      span(message),
    ],
    ...(details ?? []).map((detail) => indented([span(detail)])),
    ...(candidates?.length ? candidateLines(candidates).map(indented) : []),
    ...(hint?.split('\n') ?? []).map((text) => [span(text)]),
    ...(traceId ? [[span(`Trace id: ${traceId}`, 'muted')]] : []),
  ]);
}
