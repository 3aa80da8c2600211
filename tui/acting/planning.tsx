import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { withSignal, type Notice } from '#core/console/session';
import { planAction, type ActionRequest, type Plan } from '#core/engine/change/plan';
import { heading, span } from '#core/format/lines';
import { useApp } from '#tui/app/context';
import { usePane } from '#tui/kit/context';
import { tracked } from '#tui/kit/data/activity';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { indent, Lines, paragraph } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';
import type { Offer } from './offers';

const KEYS = defineKeys('Planning', {
  retry: { keys: ['enter'], label: 'Edit again', hint: true },
  back: { keys: ['esc'], label: 'Back', hint: true },
});

/** The most frames that are drawn for the progress. */
const PROGRESS_STEPS = 8;

interface WaitingProps {
  title: string;
  text?: string;
  error?: RsctlError;
  onBack: () => void;
  onRetry?: () => void;
}

/** A dialog, so that a name typed ahead for the review does not run as commands. */
export function Waiting({ title, text = '', error, onBack, onRetry }: WaitingProps) {
  const { display } = useApp().session;
  const { width } = usePane();
  useKeys(KEYS, { back: onBack, retry: onRetry }, { level: 'dialog' });
  const lines = error
    ? [...errorLines(error, display, width), [], ...paragraph(text, width, 'muted')]
    : [indent([span(text, 'progress')])];
  return <Lines lines={[indent([heading(title)]), [], ...lines]} />;
}

export interface Planned {
  plan: Plan;
  notices: string[];
}

interface Props extends Pick<WaitingProps, 'title' | 'onBack'> {
  offer: Offer;
  /** As it is when this opens. */
  request: ActionRequest;
  onPlanned: (planned: Planned) => void;
  onRefused: (error: RsctlError) => void;
}

/** Works out a plan, and says how far it is. Leaving ends the work. */
export function Planning(props: Props) {
  const { session } = useApp();
  const { t } = session.display;
  const [{ offer, request }] = useState(props);
  const [count, setCount] = useState(0);
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  useEffect(() => {
    const leaving = new AbortController();
    const notices = new Set<string>();
    const notify = ({ message, isProgress }: Notice) => void (isProgress ?? notices.add(message));
    const step = Math.ceil((request.targets?.length ?? 0) / PROGRESS_STEPS);
    const onProgress = (done: number) => void (step > 0 && done % step === 0 && setCount(done));
    const planning = { ...withSignal(session, leaving.signal), notify };
    const planned = planAction(planning, offer.owner, offer.action, { ...request, onProgress }).then(
      (plan) => leaving.signal.aborted || latest.current.onPlanned({ plan, notices: [...notices] }),
      (error: unknown) => leaving.signal.aborted || latest.current.onRefused(asRsctlError(error)),
    );
    void tracked(session, planned);
    return () => leaving.abort();
  }, [session, offer, request]);
  const total = request.targets?.length ?? 0;
  const progress = total > 1 ? ` ${t('{row} of {total}', { row: count, total })}` : '';
  return (
    <Waiting
      title={props.title}
      text={t('Working out what would change…') + progress}
      onBack={props.onBack}
    />
  );
}
