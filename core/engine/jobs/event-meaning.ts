import { eventSeverity, eventStatus, eventType, JOB_EVENT_TYPES } from '#core/enums/activity';
import type { Tone } from '#core/format/lines';

type Text = string | null | undefined;

interface EventState {
  lastActivityType?: Text;
  lastActivityStatus?: Text;
  severity?: Text;
  progress?: Text;
  isCancelable?: boolean | null;
}

const statusOf = (event: EventState) => eventStatus.find(event.lastActivityStatus ?? '');

const isJob = (event: EventState) =>
  JOB_EVENT_TYPES.some((type) => type === eventType.find(event.lastActivityType ?? ''));

/** A running job's last step may be a note or a warning. So may an event of its own, for which nothing runs. */
export const STEP_STATUSES = ['INFO', 'WARNING'] as const;

export const isAtStep = (event: EventState) =>
  STEP_STATUSES.some((status) => status === statusOf(event)) &&
  (isJob(event) || Boolean(event.progress) || event.isCancelable === true);

/** An alert has the status `Success`, and only its severity tells. This is what to show in that word's place. */
export function alertOf(event: EventState): { label: string; tone?: Tone } | undefined {
  const severity = eventSeverity.find(event.severity ?? '');
  if (statusOf(event) !== 'SUCCESS' || !severity || severity === 'SEVERITY_INFO') return undefined;
  const { label, tone } = eventSeverity.describe(severity);
  return isJob(event) ? { label: 'Success with warnings', tone: 'warning' } : { label, tone };
}

/** The console keeps an attempt's error on a job that was then tried again, or canceled. */
export const hasStaleCause = (event: EventState) =>
  ['QUEUED', 'RUNNING', 'TASK_SUCCESS', 'CANCELING', 'CANCELED'].includes(statusOf(event) ?? '') ||
  (statusOf(event) === 'INFO' && isAtStep(event)) ||
  (statusOf(event) === 'SUCCESS' && (isJob(event) || !alertOf(event)));
