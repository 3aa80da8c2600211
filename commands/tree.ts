import type { Command } from 'commander';
import type { Context } from './context';
import { addCommands, createProgram, fillCommand } from './program';

/** A command tree of its own with every noun loaded, for describing. Nothing in it is run. */
export async function wholeTree({ runtime }: Pick<Context, 'runtime'>): Promise<Command> {
  const { program, context } = createProgram(runtime);
  addCommands(program);
  for (const command of program.commands) await fillCommand(command, context);
  return program;
}

export const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

export const leavesOf = (command: Command): Command[] =>
  command.commands.length === 0 ? [command] : command.commands.flatMap(leavesOf);

/** A command's arguments and flags, each with what it means. */
export const parametersOf = (command: Command): [term: string, meaning: string][] => [
  ...command.registeredArguments.map((argument): [string, string] => [
    `<${argument.name()}>`,
    argument.description,
  ]),
  ...command.options
    .filter((option) => !option.hidden)
    .map((option): [string, string] => [option.flags, option.description]),
];
