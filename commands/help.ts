import { Help, type Command } from 'commander';
import { overviewOf } from './rooms-help';

interface HelpSection {
  title: string;
  text: string;
}

const sections = new WeakMap<Command, HelpSection[]>();
const examples = new WeakMap<Command, readonly string[]>();

export const helpSectionsOf = (command: Command) => sections.get(command) ?? [];

/** Command lines without the leading `rsctl`. */
export const examplesOf = (command: Command) => examples.get(command) ?? [];

export function addHelpSection(command: Command, title: string, text: string): void {
  sections.set(command, [...helpSectionsOf(command), { title, text }]);
}

export function addExamples(command: Command, lines: readonly string[]): Command {
  examples.set(command, [...examplesOf(command), ...lines]);
  return command;
}

/** Commander's own help, followed by a command's sections and examples. */
export function formatHelp(command: Command, helper: Help): string {
  const indent = (text: string) => text.replace(/^/gm, '  ');
  const blocks = helpSectionsOf(command).map(
    ({ title, text }) => `${title}:\n${indent(helper.boxWrap(text, (helper.helpWidth ?? 80) - 2))}\n`,
  );
  const lines = examplesOf(command).map((example) => `  rsctl ${example}\n`);
  if (lines.length > 0) blocks.push(`Examples:\n${lines.join('')}`);
  if (command.parent)
    blocks.push('For --output, --fields, --profile and the other global flags: rsctl --help\n');
  return [
    command.parent ? Help.prototype.formatHelp.call(helper, command, helper) : overviewOf(command, helper),
    ...blocks,
  ].join('\n');
}
