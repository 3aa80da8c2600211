import type { Tone } from '#core/format/lines';
import { percentOf } from '#core/format/units';

/** The percent used from which a cluster needs a look. Tables colour by these, and `check` defaults to them. */
export const CAPACITY_LIMITS = { warning: 80, critical: 90 };

/** The same, in days until it is full. */
export const RUNWAY_LIMITS = { warning: 60, critical: 30 };

interface Measured {
  metric?: { usedCapacity?: number | null; totalCapacity?: number | null } | null;
}

export const usedPercent = ({ metric }: Measured) => percentOf(metric?.usedCapacity, metric?.totalCapacity);

export const usedPercentField = {
  kind: 'percent',
  label: 'Used',
  value: usedPercent,
  tone(row: Measured): Tone | undefined {
    const used = usedPercent(row) ?? 0;
    return (['critical', 'warning'] as const).find((level) => used >= CAPACITY_LIMITS[level]);
  },
} as const;

/** A negative runway means that the console has no estimate. */
export const runwayOf = ({ estimatedRunway: days }: { estimatedRunway?: number | null }) =>
  days != null && days >= 0 ? days : null;
