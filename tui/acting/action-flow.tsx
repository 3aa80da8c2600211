import { useEffect, useMemo, useState } from 'react';
import { planAction, type Plan } from '#core/engine/plan';
import { asRsctlError, type RsctlError } from '#core/errors';
import { heading, span } from '#core/format/lines';
import type { Item, RawInputs } from '#core/model/input';
import { withSignal } from '#core/session';
import { useApp, usePane } from '../context';
import { Form } from '../form/form';
import { indent, Lines } from '../widgets/lines';
import { errorLines } from '../widgets/states';
import { prefillOf, type Offer } from './offers';
import { usePending } from './pending';
import { Review } from './review';

type Step = { values: RawInputs } & (
  { name: 'form'; error?: RsctlError } | { name: 'planning' } | { name: 'review'; plan: Plan }
);

interface Props {
  offer: Offer;
  /** Must keep its identity between renders. */
  items: readonly Item[];
  initial?: RawInputs;
  onEnd: () => void;
}

/** One action from its form, through the review, to the tray. */
export function ActionFlow({ offer: { owner, verb, action, label }, items, initial, onEnd }: Props) {
  const { session, tray } = useApp();
  const { t } = session.display;
  const { width } = usePane();
  const hasInputs = Object.keys(action.inputs).length > 0;
  const [step, setStep] = useState<Step>(
    hasInputs
      ? { name: 'form', values: { ...prefillOf(action, items), ...initial } }
      : { name: 'planning', values: {} },
  );
  const { values } = step;
  usePending(
    useMemo(() => {
      const targets = action.targets === 'none' ? [] : items.map((item) => item.id || item.name);
      return { resource: owner.name, verb, targets, inputs: values };
    }, [owner, verb, action, items, values]),
  );

  useEffect(() => {
    if (step.name !== 'planning') return;
    const { values: inputs } = step;
    const leaving = new AbortController();
    const targets = action.targets === 'none' ? [] : items.map((item) => item.id || item.name);
    const finish = (next: Step) => leaving.signal.aborted || setStep(next);
    planAction(withSignal(session, leaving.signal), owner, action, { targets, inputs }).then(
      (plan) => finish({ name: 'review', values: inputs, plan }),
      (error: unknown) => finish({ name: 'form', values: inputs, error: asRsctlError(error) }),
    );
    return () => leaving.abort();
  }, [step, session, owner, action, items]);

  const [first] = action.targets === 'none' ? [] : items;
  const title = first ? `${label}: ${items.map((item) => item.name).join(', ')}` : t(action.summary);
  if (step.name === 'review') {
    const confirm = () => {
      void tray.run(label, step.plan);
      onEnd();
    };
    const back = hasInputs ? () => setStep({ name: 'form', values }) : onEnd;
    return <Review plan={step.plan} onConfirm={confirm} onCancel={onEnd} onBack={back} />;
  }
  if (step.name === 'planning' || !hasInputs) {
    const error = step.name === 'form' && step.error;
    const waiting = indent([span(t('Working out what would change…'), 'progress')]);
    return (
      <Lines
        lines={[
          indent([heading(title)]),
          [],
          ...(error ? errorLines(error, session.display, width) : [waiting]),
        ]}
      />
    );
  }
  return (
    <Form
      title={title}
      submitLabel={t('Review')}
      inputs={action.inputs}
      initial={values}
      subject={first && { resource: action.on ?? owner.name, id: first.id }}
      error={step.error}
      onSubmit={(given) => setStep({ name: 'planning', values: given })}
      onCancel={onEnd}
    />
  );
}
