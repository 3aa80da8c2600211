import { useState } from 'react';
import { confirms, questionFor, type Answer } from '#core/engine/change/confirm';
import { isChange, type Plan } from '#core/engine/change/plan';
import { span } from '#core/format/lines';
import { planLines } from '#core/engine/show/plan';
import { Pane, useDisplay, usePane } from '#tui/kit/context';
import { typeInto } from '#tui/kit/keys/edit-text';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { ScreenLine } from '#tui/kit/theme';
import { button, indent, Lines, paragraph, typedText } from '#tui/kit/widgets/lines';
import { Scroller } from '#tui/kit/widgets/scroller';
import { useDropsKeysUntilSeen } from './use-seen';

const KEYS = defineKeys('Review', {
  toggle: { keys: ['tab', 'shift-tab', 'right', 'left'], label: 'Switch button', hint: true },
  confirm: { keys: ['enter'], label: 'Confirm', hint: true },
  cancel: { keys: ['enter'], label: 'Cancel', hint: true },
  back: { keys: ['esc'], label: 'Back', hint: true },
});

const TYPING = defineKeys('Typing', {});

/** Takes letters before the scroller does, which would read `j` as a move. */
function Phrase({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const { width } = usePane();
  useKeys(TYPING, {}, { level: 'terminal', fallback: typeInto(text, onChange) });
  return <Lines lines={[[{ text: ' > ' }, ...typedText(text, width - 4)]]} />;
}

interface Props {
  plan: Plan;
  /** Where a wizard stands. */
  trail?: ScreenLine;
  onConfirm: (answer: Answer) => void;
  onCancel: () => void;
  onBack: () => void;
}

/** The last look at a plan. Enter alone never confirms it, and nor do keys that were typed ahead. */
export function Review({ plan, trail, onConfirm, onCancel, onBack }: Props) {
  const display = useDisplay();
  const { t } = display;
  const { width, height } = usePane();
  const [isOnConfirm, setOnConfirm] = useState(false);
  const [typed, setTyped] = useState('');
  useDropsKeysUntilSeen();
  const changes = plan.steps.map((step) => step.change).filter(isChange);
  const hasChanges = changes.length > 0;
  const question = questionFor(plan);
  const phrase = question?.phrase;
  const answer = { agreed: true, typed };
  const mayConfirm = hasChanges && (!question || confirms(question, answer));
  const isConfirming = mayConfirm && isOnConfirm;
  useKeys(
    KEYS,
    {
      toggle: mayConfirm && (() => setOnConfirm(!isOnConfirm)),
      confirm: isConfirming && (() => onConfirm(answer)),
      cancel: !isConfirming && onCancel,
      back: onBack,
    },
    { level: 'dialog' },
  );

  const lines = [
    ...(trail ? [trail] : []),
    ...planLines(plan, display, width - 2).map((line) => indent(line)),
  ];
  // It stays in view, since the targets and their warnings may run past the screen.
  const warnings = changes.flatMap((change) => change.warnings ?? []).length;
  const tally = t('Changes: {changes}. Already as asked: {unchanged}. Warnings: {warnings}.', {
    changes: changes.length,
    unchanged: plan.steps.length - changes.length,
    warnings,
  });
  const isLong = plan.steps.length > 1 || lines.length > height - 5;
  const gap = isLong ? indent([span(tally, warnings > 0 ? 'warning' : 'muted')]) : [];
  const warning = !hasChanges
    ? paragraph(t('There is nothing to change.'), width, 'muted')
    : phrase !== undefined
      ? paragraph(
          t('This destroys or overwrites data. To go on, type: {phrase}', { phrase }),
          width,
          'critical',
        )
      : plan.risk === 'disruptive'
        ? paragraph(t('This is disruptive.'), width, 'warning')
        : [];
  const confirm = mayConfirm ? button(t('Confirm'), isConfirming) : [span(`[  ${t('Confirm')} ]`, 'muted')];
  return (
    <>
      <Pane height={height - warning.length - (phrase === undefined ? 2 : 3)}>
        <Scroller lines={lines} level="dialog" />
      </Pane>
      <Lines lines={[gap, ...warning]} />
      {phrase !== undefined && <Phrase text={typed} onChange={setTyped} />}
      <Lines lines={[indent([...button(t('Cancel'), !isConfirming), ...confirm])]} />
    </>
  );
}
