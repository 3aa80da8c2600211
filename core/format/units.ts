const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB', 'PB', 'EB'];

/** Decimal units, as storage is sold. */
export function formatBytes(bytes: number): string {
  let value = bytes;
  let unit = 0;
  while (Math.abs(value) >= 999.5 && unit < BYTE_UNITS.length - 1) {
    value /= 1000;
    unit++;
  }
  return `${value.toFixed(unit > 0 && Math.abs(value) < 99.95 ? 1 : 0)} ${BYTE_UNITS[unit]}`;
}

export const formatCount = (count: number) =>
  Number.isInteger(Number(count))
    ? String(count).replace(/\B(?=(\d{3})+$)/g, ',')
    : String(Number(count.toFixed(2)));

/** Never rounds up to 100%, which would say that nothing is missing. */
export const formatPercent = (percent: number) =>
  `${Math.min(Math.round(percent), percent < 100 ? 99 : Infinity)}%`;

/** The two largest units, such as `3h 20m`. */
export function formatSeconds(seconds: number): string {
  const whole = Math.round(Math.abs(seconds));
  const parts = [
    [Math.floor(whole / 86400), 'd'],
    [Math.floor(whole / 3600) % 24, 'h'],
    [Math.floor(whole / 60) % 60, 'm'],
    [whole % 60, 's'],
  ] as const;
  const largest = parts.findIndex(([count]) => count > 0);
  if (largest < 0) return '0s';
  const shown = parts.slice(largest, largest + 2).filter(([count]) => count > 0);
  return (seconds < 0 ? '-' : '') + shown.map((part) => part.join('')).join(' ');
}

export const percentOf = (part: number | null | undefined, whole: number | null | undefined) =>
  part == null || !whole ? undefined : Math.floor((part / whole) * 1000) / 10;
