import { useMemo, useState } from 'react';
import type { Display } from '#core/base/display';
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
import { isWaitedFor, reviewTable, type LateLine } from './review-table';
import { useDropsKeysUntilSeen } from './use-seen';

const KEYS = defineKeys('Review', {
  yes: { keys: ['y'], label: 'Confirm', hint: true },
  toggle: { keys: ['tab', 'shift-tab', 'right', 'left'], label: 'Switch button', hint: true },
  confirm: { keys: ['enter'], label: 'Confirm', hint: true },
  cancel: { keys: ['enter'], label: 'Cancel', hint: true },
  leave: { keys: ['enter'], label: 'Do nothing', hint: true },
  check: { keys: ['enter'], label: 'Check the name' },
  back: { keys: ['esc'], label: 'Back', hint: true },
});

const TYPING = defineKeys('Typing', {});

/** More targets than this make a table. */
const MOST_IN_FULL = 3;

/** Takes letters before the scroller does, which would read `j` as a move. */
function Phrase({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const { width } = usePane();
  useKeys(TYPING, {}, { level: 'terminal', fallback: typeInto(text, onChange) });
  return <Lines lines={[[{ text: ' > ' }, ...typedText(text, width - 4)]]} />;
}

function contentOf(plan: Plan, display: Display, width: number) {
  const { steps, resumes } = plan;
  const changes = steps.map((step) => step.change).filter(isChange);
  const warnings = changes.flatMap((change) => change.warnings ?? []).length;
  const waited = steps.filter(isWaitedFor).length;
  const rest = steps.length - changes.length - waited;
  const isTable = !plan.conduct && (steps.length > MOST_IN_FULL || steps.some(({ earlier }) => earlier));
  // The first target's facts may fill the screen.
  const names = [...new Set(steps.filter((step) => isChange(step.change)).map(({ target }) => target.name))];
  const roll =
    names.length > 1 && !plan.conduct && !isTable
      ? paragraph(
          `${display.t('{count} targets', { count: names.length })}: ${names.join(', ')}`,
          width,
          'info',
        )
      : [];
  return {
    body: isTable
      ? reviewTable(plan, display, width)
      : [...roll, ...planLines(plan, display, width - 2).map((line) => indent(line))],
    question: questionFor(plan),
    // A resume that sends nothing still follows jobs, and puts on record how they ended.
    hasWork: changes.length > 0 || resumes !== undefined,
    tally: span(
      resumes
        ? display.t('To send: {changes}. To wait for: {waited}. Left as they are: {rest}.', {
            changes: changes.length,
            waited,
            rest,
          })
        : display.t('Changes: {changes}. Already as asked: {unchanged}. Warnings: {warnings}.', {
            changes: changes.length,
            unchanged: rest,
            warnings,
          }),
      warnings > 0 ? 'warning' : 'muted',
    ),
  };
}

interface Props {
  plan: Plan;
  /** What was said while it was worked out. */
  notices?: readonly string[];
  /** Where a wizard stands. */
  trail?: ScreenLine;
  onConfirm: (answer: Answer) => void;
  onCancel: () => void;
  onBack: () => void;
}

/** The last look at a plan. Enter alone never confirms it, and nor do keys that were typed ahead. */
export function Review({ plan, notices = [], trail, onConfirm, onCancel, onBack }: Props) {
  const display = useDisplay();
  const { t } = display;
  const { width, height } = usePane();
  const [isOnConfirm, setOnConfirm] = useState(false);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string>();
  useDropsKeysUntilSeen();
  const { body, question, hasWork, tally } = useMemo(
    () => contentOf(plan, display, width),
    [plan, display, width],
  );
  const phrase = question?.phrase;
  const answer = { agreed: true, typed };
  const mayConfirm = hasWork && (!question || confirms(question, answer));
  const isConfirming = mayConfirm && (isOnConfirm || phrase !== undefined);
  const isMistyped = !mayConfirm && typed !== '';
  const needsNoName = mayConfirm && phrase === undefined;
  // Where the change is to cancel something, a button of that name would seem to carry it out.
  const isCanceling = /\bcancel\b/.test(plan.command);
  const isLeaving = !isConfirming && !isMistyped;
  useKeys(
    KEYS,
    {
      yes: needsNoName && (() => onConfirm(answer)),
      toggle: needsNoName && (() => setOnConfirm(!isOnConfirm)),
      confirm: isConfirming && (() => onConfirm(answer)),
      cancel: isLeaving && !isCanceling && onCancel,
      leave: isLeaving && isCanceling && onCancel,
      check: isMistyped && (() => setRefused(typed)),
      back: onBack,
    },
    { level: 'dialog' },
  );

  const all: LateLine[] = [
    ...(trail ? [trail] : []),
    ...notices.flatMap((text) => paragraph(text, width, 'warning')),
    ...body,
  ];
  const lines = {
    length: all.length,
    slice: (from?: number, to?: number) =>
      all.slice(from, to).map((line) => (typeof line === 'function' ? line() : line)),
  };
  // It stays in view, since the targets and their warnings may run past the screen.
  const isLong = plan.steps.length > 1 || plan.resumes !== undefined || lines.length > height - 5;
  const warning = !hasWork
    ? paragraph(t('There is nothing to change.'), width, 'muted')
    : phrase !== undefined
      ? paragraph(
          plan.isRaised
            ? t('A snapshot may hold malware. To go on, type: {phrase}', { phrase })
            : t('This cannot be undone. To go on, type: {phrase}', { phrase }),
          width,
          'critical',
        )
      : plan.risk === 'disruptive'
        ? paragraph(t('This is disruptive.'), width, 'warning')
        : [];
  const confirm = mayConfirm ? button(t('Confirm'), isConfirming) : [span(`[  ${t('Confirm')} ]`, 'muted')];
  const mismatch =
    refused === typed ? [span(`  ${t('That does not match. Nothing was sent.')}`, 'warning')] : [];
  return (
    <>
      <Pane height={height - warning.length - (phrase === undefined ? 2 : 3)}>
        <Scroller lines={lines} level="dialog" />
      </Pane>
      <Lines lines={[isLong ? indent([tally]) : [], ...warning]} />
      {phrase !== undefined && <Phrase text={typed} onChange={setTyped} />}
      <Lines
        lines={[
          indent([
            ...button(isCanceling ? t('Do nothing', {}, 'action') : t('Cancel'), isLeaving),
            ...confirm,
            ...mismatch,
          ]),
        ]}
      />
    </>
  );
}
