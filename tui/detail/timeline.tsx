import { useCallback, useMemo, useState } from 'react';
import { iso } from '#core/base/clock';
import { wallTime } from '#core/base/dates/zone';
import { eventStatus } from '#core/enums/activity';
import type { Display } from '#core/base/display';
import { bar, heading, span, type Line } from '#core/format/lines';
import { plainText } from '#core/base/text';
import { formatPercent } from '#core/format/units';
import { fit, widthOf, wrap } from '#core/format/width';
import { hasEnded, jobState, type JobStatus } from '#core/engine/jobs/job';
import { readTimeline, type TimelineEntry } from '#core/engine/jobs/timeline';
import type { Session } from '#core/console/session';
import { useDisplay, usePane } from '#tui/kit/context';
import { useLoad } from '#tui/kit/data/use-load';
import { POLL } from '#tui/kit/data/use-polling';
import { indent, Lines, paragraph, spread } from '#tui/kit/widgets/lines';
import { absentLines, staleLines } from '#tui/kit/widgets/states';
import { clamp, useMoveKeys } from '#tui/kit/widgets/use-cursor';

/** A line for each date, then its steps to the second. */
function stepLines(steps: readonly TimelineEntry[], { t, timeZone }: Display, width: number): Line[] {
  const labels = steps.map(({ status }) => (status ? t(status.label, {}, 'value') : ''));
  const labelWidth = Math.max(0, ...labels.map(widthOf)) + 2;
  let lastDate = '';
  return steps.flatMap(({ time, status, message }, index) => {
    const at = Date.parse(time ?? '');
    const wall = Number.isNaN(at) ? '' : iso(wallTime(at, timeZone));
    const date = wall.slice(0, 10);
    const head = date && date !== lastDate ? [[heading(date)]] : [];
    lastDate = date;
    const lead = [
      span(fit(wall.slice(11, 19), 10), 'muted'),
      span(fit(labels[index] ?? '', labelWidth), status?.tone),
    ];
    const parts = wrap(plainText(message ?? ''), Math.max(10, width - 10 - labelWidth));
    return [
      ...head,
      ...parts.map((text, row) => [...(row === 0 ? lead : [span(' '.repeat(10 + labelWidth))]), span(text)]),
    ];
  });
}

function statusLine(job: JobStatus, { t }: Display): Line {
  const { state, reported, progress } = job;
  const { label, tone } =
    job.alert ??
    (state === 'unknown' && reported ? eventStatus.describe(reported) : jobState.describe(state));
  const done =
    progress != null && !hasEnded(job)
      ? [...bar(progress, 20, tone), span(` ${formatPercent(progress)}`)]
      : [];
  return [{ ...span(`${t(label, {}, 'value')}  `, tone), bold: true }, ...done];
}

/** A job's steps as they happen. It stays at the end unless the user scrolls away, and stops asking once the job ends. */
export function Timeline({ handle }: { handle: string }) {
  const display = useDisplay();
  const { t } = display;
  const { width, height } = usePane();
  const [isOver, setOver] = useState(false);
  const load = useCallback(
    async (session: Session) => {
      const timeline = await readTimeline(session, handle);
      setOver(hasEnded(timeline.job));
      return timeline;
    },
    [handle],
  );
  const loaded = useLoad(load, isOver ? undefined : POLL.fast);
  const { job, steps, isCut } = loaded.value ?? {};
  const lines = useMemo(() => stepLines(steps ?? [], display, width - 2), [steps, display, width]);
  const head = job && [
    ...staleLines(loaded, display),
    ...(job.error ? paragraph(job.error, width, 'critical').slice(0, 3) : []),
    ...(isCut ? paragraph(t('The console has more steps than are shown here.'), width, 'warning') : []),
  ];
  const room = Math.max(1, height - 2 - (head?.length ?? 0));
  const last = Math.max(0, lines.length - room);
  const [held, setHeld] = useState<number>();
  const top = clamp(held ?? last, last);
  useMoveKeys(top, last, room, (to) => setHeld(to < last ? to : undefined), 'widget');
  if (!job || !head) return <Lines lines={absentLines(loaded, display, width)} />;

  const isLive = !hasEnded(job);
  const place = [
    span(top > 0 ? `${t('↑ {count} more', { count: top })}  ` : '', 'info'),
    span(top < last ? `${t('↓ {count} more', { count: last - top })}  ` : '', 'info'),
    span(t(!isLive ? 'Ended' : top < last ? 'G follows the end' : 'Following'), 'muted'),
  ];
  const body = lines.length > 0 ? lines.slice(top, top + room) : [[span(t('No steps yet.'), 'muted')]];
  return (
    <Lines
      lines={[
        [],
        indent(spread(statusLine(job, display), place, width - 2)),
        ...head,
        ...body.map((line) => indent(line)),
      ]}
    />
  );
}
