import { usageError } from '#core/base/errors';
import { defineAction } from '#core/model';
import type { Workload } from '#core/workloads/workload';
import { asWorkload } from './item';

/** A `restore` that only says where it can be done. It always fails, so no script takes it for done. */
export const restoreInBrowser = (why: string) =>
  defineAction<Workload>()({
    summary: 'Say where to restore it: only the browser can',
    targets: 'one',
    risk: 'reversible',
    plan(_session, workload) {
      throw usageError(
        `rsctl cannot restore ${workload.name}: ${why}.`,
        `Restore it in the browser: rsctl open ${asWorkload.rowRoute(workload) ?? 'saas-apps'}`,
      );
    },
  });

export const NO_RESTORE_API = 'the public API has no restore for this app';
