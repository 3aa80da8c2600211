import { defineEnum } from '#core/enums/enum';

/** The states of every type's live mounts, under one spelling. */
export const mountState = defineEnum('live mount state', {
  POWERED_ON: { tone: 'success', also: ['ON'] },
  POWERED_OFF: { tone: 'muted', also: ['OFF'] },
  POWERING_ON: 'progress',
  POWERING_OFF: 'progress',
  AVAILABLE: 'success',
  UNAVAILABLE: 'critical',
  MOUNTED: 'success',
  DATASTORE_MOUNTED: 'success',
  MOUNTING: 'progress',
  MIGRATING: { tone: 'progress', also: ['MIGRATING_DATASTORE'] },
  UNMOUNTING: { tone: 'progress', also: ['DELETING'] },
  UNKNOWN: 'muted',
});

/** Some types put the name of their enum before each value. */
export function mountStateOf(reported: string | null | undefined): string {
  if (!reported) return 'UNKNOWN';
  return mountState.find(reported.replace(/^.*_STATUS_/, '')) ?? reported;
}
