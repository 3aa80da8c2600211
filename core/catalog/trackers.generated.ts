// Written by `npm run generate`. Do not edit.
import type { Tracker } from '#core/engine/jobs/job';

type Loaded = Promise<{ default: Tracker }>;

export const TRACKERS = {
  'cancel': (): Loaded => import('#core/engine/jobs/cancel.tracker'),
  'event': (): Loaded => import('#core/engine/jobs/event.tracker'),
  'next-event': (): Loaded => import('#core/engine/jobs/next-event.tracker'),
  'taskchain': (): Loaded => import('#core/engine/jobs/taskchain.tracker'),
  'cleanup': (): Loaded => import('#core/resources/app-flows/recovery/cleanup.tracker'),
  'recovery': (): Loaded => import('#core/resources/app-flows/recovery/recovery.tracker'),
  'crawl': (): Loaded => import('#core/resources/classification/shared/crawl.tracker'),
  'cluster': (): Loaded => import('#core/resources/data-protection/cluster/cluster.tracker'),
  'package': (): Loaded => import('#core/resources/data-protection/cluster/package.tracker'),
  'provision': (): Loaded => import('#core/resources/data-protection/cluster/provision.tracker'),
  'upgrade': (): Loaded => import('#core/resources/data-protection/cluster/upgrade.tracker'),
  'volume': (): Loaded => import('#core/resources/data-protection/managed-volume/volume.tracker'),
  'writes': (): Loaded => import('#core/resources/data-protection/managed-volume/writes.tracker'),
  'hunt': (): Loaded => import('#core/resources/radar/shared/hunt.tracker'),
  'source': (): Loaded => import('#core/resources/settings/source/source.tracker'),
  'download': (): Loaded => import('#core/workloads/downloads/download.tracker'),
  'job-info': (): Loaded => import('#core/workloads/job-info.tracker'),
  'recovery-info': (): Loaded => import('#core/workloads/recovery-info.tracker'),
  'request': (): Loaded => import('#core/workloads/request.tracker'),
};
