import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Answer } from '#core/engine/change/confirm';
import { planAction, type Plan } from '#core/engine/change/plan';
import { answersOn, formPages } from '#core/engine/read/form-pages';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { heading, span } from '#core/format/lines';
import type { Item, RawInputs } from '#core/model/input';
import { withSignal } from '#core/console/session';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { Form } from '#tui/form/form';
import { inputNamedBy } from '#tui/form/problems';
import type { Answers } from '#tui/form/use-answers';
import { givenValues } from '#tui/app/input-values';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { tracked } from '#tui/kit/data/activity';
import { indent, Lines } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';
import { namesOf, prefillOf, type Offer } from './offers';
import { usePending } from './use-pending';
import type { PendingRequest } from '#tui/app/app';
import { Review } from './review';
import { trailLine } from './trail';

const KEYS = defineKeys('Planning', { back: { keys: ['esc'], label: 'Back', hint: true } });

type Stage =
  | { name: 'form'; page: number; error?: RsctlError }
  | { name: 'planning'; request: PendingRequest & Pick<Answers, 'secrets'> }
  | { name: 'review'; plan: Plan };

interface Props {
  offer: Offer;
  /** Must keep its identity between renders. */
  items: readonly Item[];
  initial?: RawInputs;
  onEnd: () => void;
}

/** A dialog, so that a name typed ahead for the review does not run as commands. */
function Waiting({ title, error, onBack }: { title: string; error?: RsctlError; onBack: () => void }) {
  const { display } = useApp().session;
  const { width } = usePane();
  useKeys(KEYS, { back: onBack }, { level: 'dialog' });
  const waiting = indent([span(display.t('Working out what would change…'), 'progress')]);
  return (
    <Lines
      lines={[indent([heading(title)]), [], ...(error ? errorLines(error, display, width) : [waiting])]}
    />
  );
}

/** One action from its form or wizard, through the review, to the tray. */
export function ActionFlow({ offer: { owner, verb, action, label }, items, initial, onEnd }: Props) {
  const { session, tray } = useApp();
  const { t } = session.display;
  const { width } = usePane();
  const targets = useMemo(() => (action.targets === 'none' ? [] : items), [action, items]);
  const only = targets.length === 1 ? targets[0] : undefined;
  const [answers, setAnswers] = useState<Answers>(() => ({
    values: { ...prefillOf(action, items), ...initial },
    secrets: {},
  }));
  const unused = useLoad(
    useCallback(async () => (only && action.unused?.(only.row)) ?? [], [action, only]),
  ).value;
  const { pages, request } = useMemo(() => {
    const given = givenValues(answers.values);
    const pages = formPages(action, given, unused);
    const named = targets.map((item) => item.id || item.name);
    return {
      pages,
      request: { resource: owner.name, verb, targets: named, inputs: answersOn(pages, given) },
    };
  }, [owner, verb, action, targets, answers, unused]);
  usePending(request);
  const planning: Stage = { name: 'planning', request: { ...request, secrets: answers.secrets } };
  const [stage, setStage] = useState<Stage>(pages.length > 0 ? { name: 'form', page: 0 } : planning);

  useEffect(() => {
    if (stage.name !== 'planning') return;
    const leaving = new AbortController();
    const finish = (next: Stage) => leaving.signal.aborted || setStage(next);
    const planned = planAction(withSignal(session, leaving.signal), owner, action, stage.request).then(
      (plan) => finish({ name: 'review', plan }),
      (error: unknown) => finish({ name: 'form', page: -1, error: asRsctlError(error) }),
    );
    void tracked(session, planned);
    return () => leaving.abort();
  }, [stage, session, owner, action]);

  const count = targets.length > 1 ? ` (${targets.length})` : '';
  const title = targets.length > 0 ? `${label}${count}: ${namesOf(targets)}` : t(action.summary);
  const titles = pages.map((page) => page.title);
  const trailAt = (at: number) => trailLine(titles, at, session.display, width);
  const backFrom = (at: number) => (at > 0 ? () => setStage({ name: 'form', page: at - 1 }) : onEnd);
  if (stage.name === 'review') {
    const confirm = (answer: Answer) => {
      void tray.run(label, stage.plan, answer);
      onEnd();
    };
    const trail = action.steps && trailAt(pages.length);
    return (
      <Review
        plan={stage.plan}
        trail={trail}
        onConfirm={confirm}
        onCancel={onEnd}
        onBack={backFrom(pages.length)}
      />
    );
  }

  const error = stage.name === 'form' ? stage.error : undefined;
  const blamed = inputNamedBy(
    error,
    Object.fromEntries(pages.flatMap((page) => Object.entries(page.inputs))),
  );
  const wanted =
    stage.name === 'form' && !error ? stage.page : pages.findIndex((page) => (blamed ?? '') in page.inputs);
  const at = wanted < 0 ? pages.length - 1 : Math.min(wanted, pages.length - 1);
  const page = pages[at];
  if (stage.name === 'planning' || !page)
    return <Waiting title={title} error={error} onBack={backFrom(pages.length)} />;
  const isLast = at === pages.length - 1;
  return (
    <Form
      key={page.title}
      title={title}
      submitLabel={t(isLast ? 'Review' : 'Next')}
      inputs={page.inputs}
      initial={answers.values}
      secrets={answers.secrets}
      subject={only && { resource: action.on ?? owner.name, id: only.id, row: only.row }}
      error={error}
      page={action.steps && { trail: trailAt(at), inputs: action.inputs, warnings: page.warnings }}
      onChange={(next) => {
        setAnswers(next);
        // The answer may add or remove later steps, and the cursor has to stay on this one.
        if (error) setStage({ name: 'form', page: at });
      }}
      onSubmit={() => setStage(isLast ? planning : { name: 'form', page: at + 1 })}
      onCancel={backFrom(at)}
    />
  );
}
