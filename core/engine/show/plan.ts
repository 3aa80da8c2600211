import { distinguishingFields } from '../read/lookup';
import { isChange, type Plan, type Step } from '../change/plan';
import { cellOf } from './cells';
import { pairLines } from './detail';
import type { Display } from '#core/base/display';
import { heading, span, type Line, type Span } from '#core/format/lines';
import { plainText } from '#core/base/text';
import { wrap } from '#core/format/width';
import { namesakesAmong } from '#core/base/choose';

/** What one step would do, to what exactly, and what to beware of. */
export function stepLines(
  { subject }: Plan,
  { target, row, change }: Step,
  display: Display,
  width: number,
): Line[] {
  if (!isChange(change)) return [[span(`${target.name}: ${change.unchanged}`, 'muted')]];
  const identity = row === undefined ? [] : distinguishingFields(subject);
  const state = row === undefined ? undefined : subject.rows?.notLiveAs?.(row);
  const pairs = new Map<string, Span>(identity.map((field) => [field.label, cellOf(field, row, display)]));
  if (state) pairs.set('State', span(display.t(state), 'warning'));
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
  plan.steps.flatMap((step) => stepLines(plan, step, display, width));

/** Names a plan's targets, with what tells them apart where several share a name. */
export function stepNamer({ subject, steps }: Plan, display: Display): (step: Step) => string {
  const hasNamesake = namesakesAmong(steps.map(({ target }) => target));
  return ({ target, row }) => {
    const facts = hasNamesake(target) && row !== undefined ? distinguishingFields(subject).slice(0, 2) : [];
    const apart = facts.map((field) => cellOf(field, row, display).text).join(', ');
    return apart ? `${target.name} (${apart})` : target.name;
  };
}
