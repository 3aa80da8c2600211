import { usageError } from '#core/base/errors';
import { defineEnum, type InputOf } from '#core/model';

const room = defineEnum('room', { radar: {}, classification: {}, identity: {}, 'app-flows': {} });

type Slices<Type> = Record<'radar' | 'classification' | 'identity' | 'app-flows', Type[]>;

export const roomFilter = { room: { type: 'choice', of: room, help: "Only this room's" } } as const;

// The logs have no filter for a room, so each room stands for the types that its features write.
export const ROOM_EVENTS: Slices<InputOf<'EventType'>> = {
  radar: [
    'ANOMALY',
    'RANSOMWARE_INVESTIGATION_ANALYSIS',
    'QUARANTINE',
    'THREAT_HUNT',
    'THREAT_MONITORING',
    'THREAT_FEED',
  ],
  classification: ['CLASSIFICATION', 'SECURITY_VIOLATION'],
  identity: ['IDENTITY_ACTIVITY', 'IDENTITY_ALERTS', 'IDENTITY_VIOLATION'],
  'app-flows': [
    'FAILOVER',
    'TEST_FAILOVER',
    'ISOLATED_RECOVERY',
    'LOCAL_RECOVERY',
    'BULK_RECOVERY',
    'SCHEDULE_RECOVERY',
  ],
};

export const ROOM_AUDITS: Slices<InputOf<'AuditType'>> = {
  radar: ['ANOMALY', 'QUARANTINE', 'THREAT_HUNT', 'THREAT_MONITORING', 'THREAT_FEED'],
  classification: ['CLASSIFICATION', 'DATA_RISKS'],
  identity: ['IDENTITY_ACTIVITY', 'IDENTITY_ALERT', 'IDENTITY_VIOLATION'],
  'app-flows': ['FAILOVER', 'ISOLATED_RECOVERY', 'LOCAL_RECOVERY', 'BULK_RECOVERY', 'RECOVERY_SCHEDULE'],
};

/** The types to ask for. Never none, which the console would read as all. */
export function typesIn<Type extends string>(
  slices: Slices<Type>,
  filters: { room?: keyof Slices<Type>; type?: NoInfer<Type>[] },
): Type[] | undefined {
  const { room: chosen, type } = filters;
  if (!chosen) return type;
  const stray = type?.find((one) => !slices[chosen].includes(one));
  if (stray)
    throw usageError(`The type ${stray} is not of the room ${chosen}.`, 'Leave out --room or --type.');
  return type ?? slices[chosen];
}
