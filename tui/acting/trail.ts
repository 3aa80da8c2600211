import type { Display } from '#core/base/display';
import { span, textOf } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import type { ScreenLine } from '#tui/kit/theme';
import { indent } from '#tui/kit/widgets/lines';

/** Where a wizard stands. The review is its last step; where all do not fit, only the current one is named. */
export function trailLine(titles: readonly string[], at: number, { t }: Display, width: number): ScreenLine {
  const steps = [...titles, 'Review'].map((title, index) =>
    index === at ? { ...span(`[${t(title)}]`, 'info'), bold: true } : span(t(title), 'muted'),
  );
  const place = span(`${t('Step {step} of {total}', { step: at + 1, total: steps.length })}  `, 'muted');
  const whole = [
    place,
    ...steps.flatMap((step, index) => (index > 0 ? [span(' > ', 'muted'), step] : [step])),
  ];
  return indent(widthOf(textOf(whole)) < width ? whole : [place, ...steps.slice(at, at + 1)]);
}
