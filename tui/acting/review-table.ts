import { groupBy, present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { isChange, type Plan, type Step } from '#core/engine/change/plan';
import { resultStatus } from '#core/engine/change/result';
import { distinguishingFields } from '#core/engine/read/lookup';
import { planWarnings, stepNamer } from '#core/engine/show/plan';
import { cellsOf, headerLine, layOutColumns, rowLine } from '#core/engine/show/table';
import { heading, span } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import type { Field } from '#core/model/field';
import type { ScreenLine } from '#tui/kit/theme';
import { indent, paragraph } from '#tui/kit/widgets/lines';

/** The rows that decide how wide the columns are. */
const SAMPLE = 200;
/** A fact that differs from row to row is a column, as long as there is room. The others go under their rows. */
const FACT_COLUMNS = 1;
const WIDEST_FACT = 24;

/** A line that is only worked out once it is scrolled to. */
export type LateLine = ScreenLine | (() => ScreenLine);

export const isWaitedFor = ({ earlier }: Step) => earlier?.status === 'started';

const factsOf = ({ change }: Step) => (isChange(change) && change.facts) || {};
const hasWarning = ({ change }: Step) => isChange(change) && Boolean(change.warnings?.length);

/** What happens to a target, without its name, which has a column of its own. */
function fateOf(step: Step, { t }: Display): string {
  const { change, earlier, target } = step;
  if (isWaitedFor(step)) return t('Wait for its job');
  if (earlier)
    return t('Leave: {status}', { status: t(resultStatus.describe(earlier.status).label, {}, 'value') });
  if (!isChange(change)) return change.unchanged;
  const [before, after, ...more] = change.summary.split(target.name);
  return after === undefined || more.length > 0 ? change.summary : `${before}…${after}`;
}

/** What nine in ten of the steps say. It is said once, and only the others repeat theirs. */
function usualOf(steps: Step[], say: (step: Step) => string | null | undefined) {
  return [...groupBy(steps, say)].find(([, some]) => some.length >= steps.length * 0.9)?.[0] ?? undefined;
}

const column = (key: string, label: string, value: (step: Step) => string | null | undefined): Field => ({
  key,
  label,
  kind: 'text',
  value: (step) => value(step as Step),
});

/** A plan of many steps: what they share once, then a row for each. Those with a warning come first. */
export function reviewTable(plan: Plan, display: Display, width: number): LateLine[] {
  const { t } = display;
  const rank = (step: Step) => (hasWarning(step) ? 0 : isChange(step.change) ? 1 : isWaitedFor(step) ? 2 : 3);
  const steps = plan.steps.toSorted((a, b) => rank(a) - rank(b));
  const changing = steps.filter(({ change }) => isChange(change));
  const [first] = changing;
  const labels = [...new Set(changing.flatMap((step) => Object.keys(factsOf(step))))];
  const usual = new Map(labels.map((label) => [label, usualOf(changing, (step) => factsOf(step)[label])]));
  const fitsColumn = (label: string) =>
    changing.filter((step) => factsOf(step)[label]).length > changing.length / 2 &&
    changing.every((step) => widthOf(factsOf(step)[label] ?? '') <= WIDEST_FACT);
  const inColumns = labels.filter((label) => !usual.get(label) && fitsColumn(label)).slice(0, FACT_COLUMNS);
  const fate = first && fateOf(first, display);
  const isOneChange = changing.every((step) => fateOf(step, display) === fate);
  const nameOf = stepNamer(plan, display);
  const stateOf = ({ row }: Step) => (row === undefined ? undefined : plan.subject.rows?.notLiveAs?.(row));
  const shortFate = (step: Step) =>
    isOneChange && isChange(step.change) ? t('Send') : fateOf(step, display);
  const fields = present([
    column('name', 'Name', nameOf),
    (!isOneChange || changing.length < steps.length) && column('change', 'Change', shortFate),
    ...inColumns.map((label) => column('fact', label, (step) => factsOf(step)[label])),
    ...(first?.row === undefined ? [] : distinguishingFields(plan.subject)).map(
      ({ value, show, kind, of, key, label }): Field => ({
        ...{ kind, of, key, label },
        value: (step) => ((step as Step).row === undefined ? null : value((step as Step).row)),
        show: (step) => ((step as Step).row === undefined ? undefined : show?.((step as Step).row, display)),
      }),
    ),
  ]);
  const source = { fields, display, notLiveAs: (step: unknown) => stateOf(step as Step) };
  const longest = steps.reduce<Step[]>(
    (most, step) => (step.target.name.length > (most[0]?.target.name.length ?? 0) ? [step] : most),
    [],
  );
  const sample = [...steps.slice(0, SAMPLE), ...steps.slice(-SAMPLE), ...longest];
  const columns = layOutColumns(
    source,
    sample.map((step) => cellsOf(source, step)),
    width - 4,
  );
  const shown = columns.filter(({ field }) => field.key === 'fact').map(({ field }) => field.label);
  const factLines = (label: string, fact: string, by: number) =>
    paragraph(`${t(label)}: ${fact}`, width - by, 'muted').map((line) => indent(line, by));
  const under = labels.filter((label) => !shown.includes(label));
  const ownFacts = (step: Step) =>
    under.flatMap((label) => {
      const fact = factsOf(step)[label] ?? undefined;
      return fact === usual.get(label) ? [] : factLines(label, fact ?? '-', 4);
    });
  const targets = t('{count} targets', { count: changing.length });
  return [
    indent([heading(isOneChange && fate ? fate.replace('…', targets) : plan.command)]),
    ...[...usual].flatMap(([label, fact]) => (fact ? factLines(label, fact, 2) : [])),
    ...planWarnings(plan).flatMap((text) => paragraph(`${t('Warning')}: ${text}`, width, 'warning')),
    [],
    indent(headerLine(columns), 3),
    ...steps.flatMap((step): LateLine[] => [
      () => [span(hasWarning(step) ? ' ! ' : '   ', 'warning'), ...rowLine(columns, cellsOf(source, step))],
      ...(isChange(step.change) ? ownFacts(step) : []),
    ]),
  ];
}
