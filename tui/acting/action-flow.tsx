import { isDeepStrictEqual } from 'node:util';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Answer } from '#core/engine/change/confirm';
import type { Plan } from '#core/engine/change/plan';
import {
  answersOn,
  formPages,
  isKnown,
  openQuestion,
  unusedByAll,
  type FormPage,
} from '#core/engine/read/form-pages';
import { changedValues, isEdit, presentValues, startingValues } from '#core/engine/read/present-values';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import type { Item, RawInputs } from '#core/model/input';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { Form } from '#tui/form/form';
import { inFormWords, inputNamedBy, planInFormWords } from '#tui/form/problems';
import type { Answers } from '#tui/form/use-answers';
import { givenValues } from '#tui/app/input-values';
import { tracked } from '#tui/kit/data/activity';
import { resourceAt } from '#tui/navigation/location';
import { draftOf } from './drafts';
import { EditorFlow } from './editor-flow';
import { namesOf, prefillOf, titleOf, type Offer } from './offers';
import { Planning, Waiting, type Planned } from './planning';
import { usePending } from './use-pending';
import { Review } from './review';
import { trailLine } from './trail';

type Stage =
  | { name: 'form'; page: number; error?: RsctlError }
  | { name: 'planning' }
  | ({ name: 'review'; shown: Plan } & Planned);

interface Props {
  offer: Offer;
  /** Must keep its identity between renders. */
  items: readonly Item[];
  initial?: RawInputs;
  /** Only the steps with an open question are shown. */
  isQuick?: boolean;
  onEnd: () => void;
}

const NONE: RawInputs = {};

function Steps({ offer, items, initial, isQuick, onEnd, present = NONE }: Props & { present?: RawInputs }) {
  const { owner, verb, action, label } = offer;
  const app = useApp();
  const { session, tray, say } = app;
  const { t } = session.display;
  const { width } = usePane();
  const targets = useMemo(() => (action.targets === 'none' ? [] : items), [action, items]);
  const only = targets.length === 1 ? targets[0] : undefined;
  const [{ draft, known, standing }] = useState(() => ({
    draft: draftOf(app, offer, items),
    // For an edit of rows, `prefill` tells how things are, and answers nothing.
    known: givenValues({
      ...(isEdit(verb) && targets.length > 0 ? {} : prefillOf(action, items)),
      ...initial,
    }),
    standing: Object.fromEntries(Object.entries(present).filter(([key]) => initial?.[key] === undefined)),
  }));
  const [answers, setAnswers] = useState<Answers>(() => ({
    values: { ...startingValues(action.inputs, present), ...draft.values, ...known },
    secrets: {},
  }));
  const unused = useLoad(useCallback(() => unusedByAll(action, targets), [action, targets])).value;
  const named = useMemo(() => targets.map((item) => item.id || item.name), [targets]);
  const { pages, request } = useMemo(() => {
    const given = givenValues(answers.values);
    const pages = formPages(action, given, unused);
    const inputs = changedValues(action.inputs, answersOn(pages, given), standing);
    return { pages, request: { resource: owner.name, verb, targets: named, inputs } };
  }, [owner, verb, action, named, answers, unused, standing]);
  usePending(request);
  /** Kept answers are shown before they are sent, so then no step is skipped. */
  const firstOpen = (from: number): Stage => {
    const maySkip = action.steps && !draft.values;
    const isSkipped = (one: FormPage) =>
      isQuick && !draft.values ? !openQuestion(one, known) : maySkip && isKnown(one, known);
    const page = pages.findIndex((one, at) => at >= from && !isSkipped(one));
    return page < 0 ? { name: 'planning' } : { name: 'form', page };
  };
  const [stage, setStage] = useState<Stage>(() => firstOpen(0));
  useEffect(() => {
    if (draft.values) say(t('Your earlier answers are filled in. Esc drops them.'));
  }, [draft, say, t]);

  const count = targets.length > 1 ? ` (${targets.length})` : '';
  const subject = resourceAt({ resource: action.on ?? owner.name }, app.resources);
  const names = only ? titleOf(subject, only, session.display) : namesOf(targets);
  const title = targets.length > 0 ? `${label}${count}: ${names}` : t(action.summary);
  const titles = pages.map((page) => page.title);
  const trailAt = (at: number) => trailLine(titles, at, session.display, width);
  const leave = () => {
    draft.drop();
    onEnd();
    say(t('Nothing was sent.'));
  };
  const backFrom = (at: number) => (at > 0 ? () => setStage({ name: 'form', page: at - 1 }) : leave);
  if (stage.name === 'review') {
    const confirm = (answer: Answer) => {
      draft.drop();
      void tray.run(label, stage.plan, answer);
      onEnd();
      if (stage.plan.conduct) app.navigator.push({ screen: 'tray' });
    };
    const cancel = () => {
      // A typed secret is not kept, so neither is the `-` that stands for it.
      const own = Object.entries(request.inputs).filter(
        ([key, value]) => !(key in answers.secrets) && !isDeepStrictEqual(value, known[key]),
      );
      if (own.length === 0) return leave();
      draft.keep(Object.fromEntries(own));
      onEnd();
      say(t('Nothing was sent. Your answers are kept for when you open this again.'));
    };
    return (
      <Review
        plan={stage.shown}
        notices={stage.notices}
        trail={action.steps && trailAt(pages.length)}
        onConfirm={confirm}
        onCancel={cancel}
        onBack={backFrom(pages.length)}
      />
    );
  }
  if (stage.name === 'planning') {
    const review = (planned: Planned) => {
      // What a picker said of other rows is not about this plan.
      app.message.set(undefined);
      setStage({ name: 'review', ...planned, shown: planInFormWords(planned.plan, action.inputs, session) });
    };
    return (
      <Planning
        {...{ title, offer }}
        request={{ ...request, secrets: answers.secrets }}
        onPlanned={review}
        onRefused={(error) => setStage({ name: 'form', page: -1, error })}
        onBack={backFrom(pages.length)}
      />
    );
  }

  const { error } = stage;
  const blamed = inputNamedBy(
    error,
    Object.fromEntries(pages.flatMap((page) => Object.entries(page.inputs))),
  );
  const wanted = error ? pages.findIndex((page) => (blamed ?? '') in page.inputs) : stage.page;
  const at = wanted < 0 ? pages.length - 1 : Math.min(wanted, pages.length - 1);
  const page = pages[at];
  if (!page) {
    if (error) return <Waiting title={title} error={inFormWords(error, {}, session)} onBack={leave} />;
    return <Skip onSkip={() => setStage({ name: 'planning' })} />;
  }
  const next = firstOpen(at + 1);
  return (
    <Form
      key={page.title}
      title={title}
      submitLabel={t(next.name === 'planning' ? 'Review' : 'Next', {}, 'action')}
      inputs={page.inputs}
      initial={answers.values}
      present={standing}
      secrets={answers.secrets}
      subject={only && { resource: subject.name, id: only.id, row: only.row }}
      error={error}
      asks={openQuestion(page, givenValues(answers.values))}
      endsOnPick={isQuick && !error && !draft.values}
      page={action.steps && { trail: trailAt(at), inputs: action.inputs, warnings: page.warnings }}
      onChange={(changed) => {
        setAnswers(changed);
        // The answer may add or remove later steps, and the cursor has to stay on this one.
        if (error) setStage({ name: 'form', page: at });
      }}
      onSubmit={() => setStage(next)}
      onCancel={backFrom(at)}
    />
  );
}

/** Stands in for a form none of whose fields fit its rows. */
function Skip({ onSkip }: { onSkip: () => void }) {
  useEffect(onSkip, [onSkip]);
  return null;
}

/** An edit starts from how things are. Where that cannot be read, it says so and starts blank. */
function Edit(props: Props) {
  const { session, resources, complain } = useApp();
  const [{ offer, items }] = useState(props);
  const [present, setPresent] = useState<RawInputs>();
  useEffect(() => {
    const subject = resourceAt({ resource: offer.action.on ?? offer.owner.name }, resources);
    const reading = presentValues(session, subject, offer.action, items).catch((thrown: unknown) => {
      const error = asRsctlError(thrown);
      complain(
        error.reword(`${session.display.t('The present values could not be read.')} ${error.message}`),
      );
      return NONE;
    });
    void tracked(session, reading.then(setPresent));
  }, [session, resources, complain, offer, items]);
  if (present) return <Steps {...props} present={present} />;
  return <Waiting title={offer.label} text={session.display.t('Loading…')} onBack={props.onEnd} />;
}

/** One action from its form or wizard, through the review, to the tray. */
export function ActionFlow(props: Props) {
  const { offer, items, initial, onEnd } = props;
  const { document } = offer.action;
  const [item] = items;
  if (document && item && !initial?.[document.input])
    return <EditorFlow {...{ offer, document, item, onEnd }} />;
  return isEdit(offer.verb) ? <Edit {...props} /> : <Steps {...props} />;
}
