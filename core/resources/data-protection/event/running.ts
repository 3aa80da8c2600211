import { DAY, iso } from '#core/base/clock';
import { STEP_STATUSES } from '#core/engine/jobs/event-meaning';
import { JOB_EVENT_TYPES } from '#core/enums/activity';
import type { Session } from '#core/model';
import { events, type Event } from '../event';

/** The running jobs whose last step is a note or a warning. One-off notes look alike, but neither progress nor cancel. */
export async function jobsAtStep({ api, clock, signal }: Session, clusterId?: string[]): Promise<Event[]> {
  await api.transport.checkClock(signal);
  const filters = {
    lastActivityType: JOB_EVENT_TYPES,
    lastActivityStatus: STEP_STATUSES,
    lastUpdatedTimeGt: iso(clock.now() - 7 * DAY),
    clusterId,
  };
  const rows = await api.all(events, { filters, sortBy: 'LAST_UPDATED', sortOrder: 'DESC' });
  return rows.filter(({ isCancelable, progress }) => isCancelable || parseFloat(progress ?? '') < 100);
}
