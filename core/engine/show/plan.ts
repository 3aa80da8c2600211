import { distinguishingFields } from '../read/lookup';
import { isChange, type Plan, type Step } from '../change/plan';
import type { Section } from '../change/result';
import { cellOf } from './cells';
import { pairLines } from './detail';
import type { Display } from '#core/base/display';
import { heading, span, type Line, type Span } from '#core/format/lines';
import { groupBy } from '#core/base/collections';
import { countOf, plainText } from '#core/base/text';
import { wrap } from '#core/format/width';
import { namesakesAmong } from '#core/base/choose';

/** What one step would do, to what exactly, and what to beware of. */
export function stepLines(
  plan: Plan,
  { target, row, change, earlier, isInvalid, subject = plan.subject }: Step,
  display: Display,
  width: number,
): Line[] {
  if (isInvalid) return [[span(`${target.name}: skipped, ${earlier?.message}`, 'warning')]];
  if (earlier) return [[span(`${target.name}: ${earlier.status} earlier, and not sent again`, 'muted')]];
  if (!isChange(change)) return [[span(`${target.name}: ${change.unchanged}`, 'muted')]];
  const identity = row === undefined ? [] : distinguishingFields(subject);
  const state = row === undefined ? undefined : subject.rows?.notLiveAs?.(row);
  const pairs = new Map<string, Span>(identity.map((field) => [field.label, cellOf(field, row, display)]));
  if (state) pairs.set('State', span(display.t(state, {}, 'value'), 'warning'));
  if (target.id) pairs.set('ID', span(target.id));
  for (const [label, fact] of Object.entries(change.facts ?? {})) if (fact) pairs.set(label, span(fact));
  const facts = pairLines(
    [...pairs].map(([label, value]) => [display.t(label), value]),
    width - 2,
  );
  const warnings = (change.warnings ?? []).flatMap((warning) =>
    wrap(plainText(`${display.t('Warning')}: ${warning}`), width - 2).map((text) => [span(text, 'warning')]),
  );
  const summary = wrap(plainText(change.summary), width).map((text) => [heading(text)]);
  return [...summary, ...[...facts, ...warnings].map((line) => [{ text: '  ' }, ...line])];
}

export const planLines = (plan: Plan, display: Display, width: number): Line[] =>
  plan.steps
    .filter(({ earlier }) => !earlier)
    .flatMap((step, at, all) => [
      ...stageLines(step.section, all[at - 1]?.section, display),
      ...stepLines(plan, step, display, width),
    ]);

/** A heading where a stage of a runbook begins. */
export const stageLines = (
  section: Section | undefined,
  before: Section | undefined,
  { t }: Display,
): Line[] =>
  section && section.stage !== before?.stage
    ? [[span(`== ${t('Stage')}: ${section.stage}`, 'progress')]]
    : [];

const MOST_WARNINGS = 10;
const MOST_NAMES = 3;

function someNames(steps: Step[]): string {
  const names = steps.slice(0, MOST_NAMES).map(({ target }) => target.name);
  return names.join(', ') + (steps.length > MOST_NAMES ? ` and ${steps.length - MOST_NAMES} more` : '');
}

/** Each warning of a plan once, with the targets that it is about. */
export function planWarnings({ steps }: Plan): string[] {
  const warned = steps.flatMap((step) =>
    ((isChange(step.change) && step.change.warnings) || []).map((warning) => ({ warning, step })),
  );
  const all = [...groupBy(warned, ({ warning }) => warning)];
  const shown = all
    .slice(0, MOST_WARNINGS)
    .map(([warning, some]) => `${someNames(some.map(({ step }) => step))}: ${warning}`);
  const rest = all.length - shown.length;
  return rest > 0 ? [...shown, `And ${countOf(rest, 'more warning')}. --dry-run shows them all.`] : shown;
}

/** A plan of many steps in a few lines, for a log. */
export function planSummary(plan: Plan): Line[] {
  const changing = plan.steps.filter(({ change }) => isChange(change));
  const title = `${plan.command}: ${countOf(changing.length, 'change')}, ${plan.risk}: ${someNames(changing)}`;
  // Programs are never summed up: each is a thing to agree to.
  const ofSteps = [...groupBy(changing, ({ stepNumber }) => stepNumber).values()].flatMap(
    ([first, ...others]) => {
      if (!first?.section || !isChange(first.change)) return [];
      const what =
        others.length > 0 ? `${first.section.step}: ${someNames([first, ...others])}` : first.change.summary;
      return [[span(`  ${first.section.stage}: ${what}`)]];
    },
  );
  return [
    [heading(plainText(title))],
    ...ofSteps,
    ...planWarnings(plan).map((text) => [span(`  Warning: ${text}`, 'warning')]),
  ];
}

/** Names a plan's targets, with what tells them apart where several share a name. */
export function stepNamer({ subject, steps }: Plan, display: Display): (step: Step) => string {
  const hasNamesake = namesakesAmong(steps.map(({ target }) => target));
  return ({ target, row }) => {
    const facts = hasNamesake(target) && row !== undefined ? distinguishingFields(subject).slice(0, 2) : [];
    const apart = facts.map((field) => cellOf(field, row, display).text).join(', ');
    return apart ? `${target.name} (${apart})` : target.name;
  };
}
