import type { Env } from '#core/base/host';
import { VERSION } from '#core/base/version';

export const userAgentOf = (env: Env) =>
  `rsctl/${VERSION} ${env.RSCTL_USER_AGENT_SUFFIX?.replace(/[^ -~]/g, '').slice(0, 200) ?? ''}`.trim();
