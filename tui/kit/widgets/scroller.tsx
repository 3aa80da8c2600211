import { useState } from 'react';
import { span } from '#core/format/lines';
import { useDisplay, usePane } from '../context';
import type { Level } from '../keys/dispatcher';
import type { ScreenLine } from '../theme';
import { indent, Lines } from './lines';
import { clamp, useMoveKeys } from './use-cursor';

interface Props {
  /** Only the lines in view are asked for. */
  lines: Pick<readonly ScreenLine[], 'length' | 'slice'>;
  level?: Level;
}

/** Lines that may not all fit. */
export function Scroller({ lines, level = 'widget' }: Props) {
  const { t } = useDisplay();
  const { height } = usePane();
  const [wanted, setWanted] = useState(0);
  const room = lines.length > height ? Math.max(1, height - 1) : height;
  const top = clamp(wanted, lines.length - room);
  useMoveKeys(top, lines.length - room, room, setWanted, level);
  const below = lines.length - top - room;
  const rest = below > 0 ? t('↓ {count} more', { count: below }) : t('↑ {count} more', { count: top });
  const foot = lines.length > room ? [indent([span(rest, 'info')])] : [];
  return <Lines lines={[...lines.slice(top, top + room), ...foot]} />;
}
