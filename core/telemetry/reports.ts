import { asRsctlError, RsctlError } from '#core/base/errors';

export interface Report {
  severity: 'minor' | 'major' | 'critical';
  /** Always our own words: an error's message can quote an argument or an object's name. */
  message: string;
  kind?: string;
  field?: string;
  operation?: string;
  traceId?: string;
  frames?: string[];
}

const MOST_FRAMES = 10;

/** Where a bug was thrown, without its message or any folder. */
function framesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const below = error.stack?.replace(error.message, '') ?? '';
  return [...below.matchAll(/^ +at .*?([^/\\( ]+:\d+:\d+)\)?$/gm)]
    .slice(0, MOST_FRAMES)
    .map(([, at = '']) => at);
}

/** Undefined for what is the user's own doing. */
export function reportOf(thrown: unknown): Report | undefined {
  const { kind, traceId } = asRsctlError(thrown);
  if (!(thrown instanceof RsctlError))
    return { severity: 'critical', message: 'Unexpected error', frames: framesOf(thrown) };
  if (['usage', 'ambiguous', 'interrupted', 'pending'].includes(kind)) return undefined;
  return {
    severity: kind === 'outcome-unknown' ? 'major' : 'minor',
    message: 'A command failed',
    kind,
    traceId,
  };
}
