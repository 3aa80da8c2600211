import { useMemo } from 'react';
import { groupBy, present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { span } from '#core/format/lines';
import { inWords, labelOf } from '#core/model/field';
import { isLost, type TrayEntry, type TrayQuestion } from '#tui/app/tray';
import { entryLine, tallyOf } from '#tui/app/tray-lines';
import { useActionKey } from '#tui/acting/use-action-key';
import { useDropsKeysUntilSeen } from '#tui/acting/use-seen';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { useObserved } from '#tui/kit/observable';
import { indent, Lines, paragraph, selectable } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';
import { useCursor } from '#tui/kit/widgets/use-cursor';
import type { Screen } from './screen';

const KEYS = defineKeys('Jobs', {
  open: { keys: ['enter'], label: 'Open', hint: true },
  follow: { keys: ['r'], label: 'Follow again', hint: true },
  copy: { keys: ['c'], label: 'Copy the job handle', hint: true },
});

const QUESTION_KEYS = defineKeys('Question', {
  yes: { keys: ['y'], label: 'Go on', hint: true },
  no: { keys: ['n'], label: 'Refuse', hint: true },
  later: { keys: ['esc'], label: 'Answer later', hint: true },
});

/** The newest run first. A runbook reads downwards, stage by stage. */
function inOrder(entries: readonly TrayEntry[]): TrayEntry[] {
  const runs = [...groupBy(entries, ({ run }) => run).values()].reverse();
  return runs.flatMap((run) =>
    run[0]?.stage ? [...groupBy(run, ({ stage }) => stage).values()].flat() : run.reverse(),
  );
}

/** How each stage of a runbook stands. */
function stageLines(entries: readonly TrayEntry[], run: number | undefined, display: Display) {
  const staged = entries.filter((entry) => entry.run === run && entry.stage);
  return [...groupBy(staged, ({ stage }) => stage)].map(([stage, some], at) =>
    indent([span(`${display.t('Stage')} ${at + 1}: ${stage}  `, 'info'), span(tallyOf(some, display))]),
  );
}

function QuestionKeys({ question: { answer } }: { question: TrayQuestion }) {
  const { navigator } = useApp();
  useDropsKeysUntilSeen();
  useKeys(
    QUESTION_KEYS,
    { yes: () => answer(true), no: () => answer(false), later: navigator.back },
    { level: 'widget' },
  );
  return null;
}

/** A key of a result, as people read it. Anything else stays exact, since it may be an id or a secret. */
function factOf(key: string, value: unknown, display: Display): string {
  if (typeof value === 'boolean') return display.t(value ? 'Yes' : 'No');
  if (typeof value !== 'string') return JSON.stringify(value);
  if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value)) return display.exactTime(Date.parse(value));
  return /(status|state)$/i.test(key) && /^[A-Z_]+$/.test(value) ? (inWords(value) ?? value) : value;
}

/** All that is known of how one target went. */
function outcomeLines({ result }: TrayEntry, display: Display, width: number) {
  const { error, message, job, target, data = {} } = result ?? {};
  const facts = present([
    target?.id && `${display.t('ID')}: ${target.id}`,
    job && display.t('Job: {job}', { job }),
    ...Object.entries(data).map(
      ([key, value]) => value != null && `${display.t(labelOf(key))}: ${factOf(key, value, display)}`,
    ),
  ]);
  const outcome = error ? errorLines(error, display, width) : message ? paragraph(message, width) : [];
  return [...outcome, ...facts.flatMap((fact) => paragraph(fact, width, 'muted'))];
}

function Entries() {
  const { tray, session, navigator, copy } = useApp();
  const { display } = session;
  const { width, height } = usePane();
  const all = useObserved(tray.entries);
  const { entries, ids, tally } = useMemo(() => {
    const entries = inOrder(all);
    return { entries, ids: entries.map(({ key }) => String(key)), tally: tallyOf(entries, display) };
  }, [all, display]);
  const stages = stageLines(entries, entries.find(({ stage }) => stage)?.run, display).slice(0, height >> 1);
  const room = Math.max(1, Math.min(entries.length, Math.floor((height - 2 - stages.length) / 2)));
  const { index, top } = useCursor(ids, room);
  const current = entries[index];
  const job = current?.result?.job;
  useKeys(KEYS, {
    open: job !== undefined && (() => navigator.push({ screen: 'detail', resource: 'job', id: job })),
    follow: current && isLost(current) && (() => void tray.followAgain(current)),
    copy: job !== undefined && (() => copy(job)),
  });
  const id = current?.result?.target.id;
  const named = id && current.noun && !isLost(current) ? { [current.noun]: id } : {};
  useActionKey({ screen: 'tray', resource: current?.noun ?? 'job', named }, undefined);
  if (!current)
    return (
      <Lines lines={[[], ...paragraph(display.t('Nothing has been started here yet.'), width, 'muted')]} />
    );
  const place = display.t('{row} of {total}', { row: index + 1, total: entries.length });
  return (
    <Lines
      lines={[
        ...stages,
        ...entries
          .slice(top, top + room)
          .map((entry) => selectable(entryLine(entry, display), entry === current, width)),
        indent([span(`${place}  ${tally}`, 'muted')], 3),
        [],
        ...outcomeLines(current, display, width),
      ]}
    />
  );
}

function TrayScreen() {
  const { tray, session } = useApp();
  const { t } = session.display;
  const { width, height } = usePane();
  const question = useObserved(tray.question);
  const asking = question
    ? [
        ...paragraph(question.text, width, 'warning'),
        ...paragraph(t('The run waits for your answer.'), width, 'muted'),
        [],
      ]
    : [];
  return (
    <>
      {question && <QuestionKeys key={question.key} question={question} />}
      <Lines lines={asking} />
      <Pane height={Math.max(1, height - asking.length)}>
        <Entries />
      </Pane>
    </>
  );
}

export const trayScreen: Screen = {
  title: (_, { session }) => session.display.t('Jobs'),
  Component: TrayScreen,
};
