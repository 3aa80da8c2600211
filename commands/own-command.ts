import type { Command } from 'commander';
import type { Context } from './context';

/**
 * A command that no resource declares: the default export of `own/<name>.ts`.
 * One that shares its name with a noun adds verbs to that noun.
 */
export interface OwnCommand {
  summary: string;
  define(command: Command, context: Context): void;
}

export interface OwnEntry {
  name: string;
  summary: string;
  load(): Promise<{ default: OwnCommand }>;
}
