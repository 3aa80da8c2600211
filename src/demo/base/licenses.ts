/** The rooms that the demo's account can go without: their products, and the operations that those unlock. */
export const OPTIONAL_ROOMS = {
  radar: { products: ['RADAR'], operations: /ANOMALY|THREAT_HUNT|QUARANTINE/ },
  classification: { products: ['SONAR', 'USER_ACCESS'], operations: /DATA_CLASS|GOVERNANCE|POSTURE/ },
  'app-flows': { products: ['APPFLOWS'], operations: /ORCHESTRATED_RECOVERY|RECOVERY_PLAN/ },
};

export type OptionalRoom = keyof typeof OPTIONAL_ROOMS;

export const isOptionalRoom = (name: string): name is OptionalRoom => Object.hasOwn(OPTIONAL_ROOMS, name);

export const isLockedBy = (rooms: readonly OptionalRoom[], operation: string) =>
  rooms.some((room) => OPTIONAL_ROOMS[room].operations.test(operation));
