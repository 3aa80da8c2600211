/** The key under which a profile's settings and history are stored. */
export const stateKeyOf = (profile: string) => `profile:${profile}`;

/** Stored content without one key's part. The same object where it has none, so that nothing is written. */
export function withoutKey<T extends { profiles: object }>(stored: T, key: string): T {
  if (!Object.hasOwn(stored.profiles, key)) return stored;
  return {
    ...stored,
    profiles: Object.fromEntries(Object.entries(stored.profiles).filter(([other]) => other !== key)),
  };
}
