import { groupBy, present } from '#core/base/collections';
import { plainText } from '#core/base/text';
import { heading, span, type Line } from '#core/format/lines';
import { wrap } from '#core/format/width';
import { defineFields } from '#core/model/field';
import { STATUS_TONES, STATUSES, statusOf, type Examined } from '#core/overview/doctor/finding';
import { createDisplay } from '#core/settings/display';
import type { Context } from '../../context';
import { printRows, shownFields } from '../../output/print';

const TITLES = { machine: 'This machine', 'sign-in': 'Sign-in', api: 'Reads' };
const STATUS_WIDTH = 15;
const MOST_COMMANDS = 8;

const detailsOf = ({ findings }: Examined) =>
  findings.map(({ fact, said }) => present([fact, said]).join(' '));
const remediesOf = ({ findings }: Examined) => [...new Set(present(findings.map(({ remedy }) => remedy)))];
const traceOf = ({ findings }: Examined) => findings.find(({ traceId }) => traceId)?.traceId;

const fields = defineFields<Examined>({
  section: (row) => row.section,
  name: (row) => row.name,
  status: statusOf,
  detail: (row) => detailsOf(row).join(' ') || null,
  remedy: (row) => remediesOf(row).join(' ') || null,
  commands: { kind: 'list', value: (row) => row.commands ?? [] },
  traceId: traceOf,
});

/** A mistake in them should not cost a whole run. */
export const checkOutputFlags = (context: Context) => void shownFields(context, { fields });

function affected({ commands = [] }: Examined): string | undefined {
  const more = commands.length > MOST_COMMANDS ? ` and ${commands.length - MOST_COMMANDS} more` : '';
  return commands.length > 0 ? `Affects: ${commands.slice(0, MOST_COMMANDS).join(', ')}${more}` : undefined;
}

function linesOf(row: Examined, width: number): Line[] {
  const status = statusOf(row);
  const isRead = row.section === 'api';
  const name = isRead ? row.name : row.name.padEnd(13);
  const indent = 2 + STATUS_WIDTH + (isRead ? 2 : name.length);
  const trace = traceOf(row);
  const texts = present([
    ...detailsOf(row),
    ...remediesOf(row).map((remedy) => `Remedy: ${remedy}`),
    status !== 'ok' && affected(row),
    trace && `Trace id: ${trace}`,
  ]).flatMap((text) => wrap(plainText(text), Math.max(20, width - indent)));
  const beside = isRead ? [] : texts.splice(0, 1);
  return [
    [span(`  ${status.padEnd(STATUS_WIDTH)}`, STATUS_TONES[status]), span(name + beside.join(''))],
    ...texts.map((text) => [span(' '.repeat(indent) + text)]),
  ];
}

function tally(rows: Examined[]): string {
  const groups = groupBy(rows, statusOf);
  const counts = STATUSES.toReversed().map(
    (status) => groups.has(status) && `${groups.get(status)?.length} ${status}`,
  );
  return `${rows.length} reads: ${present(counts).join(', ')}`;
}

export async function printExamined(context: Context, rows: Examined[]): Promise<void> {
  const { out, format, options } = context;
  if (format !== 'table' || options.fields !== undefined)
    return void (await printRows(context, { fields }, createDisplay(context.host), rows));
  const rank = (row: Examined) => STATUSES.indexOf(statusOf(row));
  const sections = [...groupBy(rows, ({ section }) => section)].flatMap(([section, own]): Line[] => {
    // The worst reads come last, where they stay on the screen.
    const ordered = section === 'api' ? own.toSorted((a, b) => rank(b) - rank(a)) : own;
    const end = section === 'api' ? [[], [span(tally(own))]] : [];
    return [[], [heading(TITLES[section])], ...ordered.flatMap((row) => linesOf(row, out.width)), ...end];
  });
  await out.lines(sections.slice(1));
}
