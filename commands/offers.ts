import type { Argument, Command, Option } from 'commander';

/** What a shell may offer for a value. `files` leaves it to the shell, and a noun's names are the console's. */
export type Offer = readonly string[] | 'files' | { namesOf: string };

const NAMED_NOUNS = ['workload', 'sla', 'cluster'];

export const namesOffered = (noun: string) => (NAMED_NOUNS.includes(noun) ? { namesOf: noun } : undefined);

const offers = new WeakMap<Option | Argument, Offer>();
const fieldKeys = new WeakMap<Command, readonly string[]>();

export function offering<T extends Option | Argument>(parameter: T, offer: Offer | undefined): T {
  if (offer) offers.set(parameter, offer);
  return parameter;
}

export const offerOf = (parameter: Option | Argument) => offers.get(parameter);

/** The keys that `--fields` and `--sort` take on this command. */
export const offerFields = (command: Command, keys: readonly string[]) => void fieldKeys.set(command, keys);

export const fieldsOf = (command: Command) => fieldKeys.get(command) ?? [];
