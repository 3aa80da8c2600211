import type { Command } from 'commander';

const allowed = new WeakSet<Command>();

/** Any other command refuses `--profile a,b` and `--all-profiles` before it starts. */
export const allowManyProfiles = (command: Command) => void allowed.add(command);

export const allowsManyProfiles = (command: Command) => allowed.has(command);
