// Written by `npm run generate`. Do not edit.
import type { Tracker } from './job';

type Loaded = Promise<{ default: Tracker }>;

export const TRACKERS = {
  'cancel': (): Loaded => import('./trackers/cancel'),
  'cleanup': (): Loaded => import('./trackers/cleanup'),
  'crawl': (): Loaded => import('./trackers/crawl'),
  'download': (): Loaded => import('./trackers/download'),
  'event': (): Loaded => import('./trackers/event'),
  'hunt': (): Loaded => import('./trackers/hunt'),
  'job-info': (): Loaded => import('./trackers/job-info'),
  'next-event': (): Loaded => import('./trackers/next-event'),
  'recovery': (): Loaded => import('./trackers/recovery'),
  'request': (): Loaded => import('./trackers/request'),
  'taskchain': (): Loaded => import('./trackers/taskchain'),
  'upgrade': (): Loaded => import('./trackers/upgrade'),
};
