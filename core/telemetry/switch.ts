import type { Env } from '#core/base/host';

/** While this is false, nothing else in this folder is loaded. */
export const wantsTelemetry = (env: Env) => Boolean(env.RSCTL_ANALYTICS_FILE || env.RSCTL_ERROR_FILE);
