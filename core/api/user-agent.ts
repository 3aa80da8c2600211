import type { Env } from '../host';
import { VERSION } from '../version';

export const userAgentOf = (env: Env) =>
  `rsctl/${VERSION} ${env.RSCTL_USER_AGENT_SUFFIX?.replace(/[^ -~]/g, '').slice(0, 200) ?? ''}`.trim();
