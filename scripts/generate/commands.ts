import type { Command } from 'commander';
import { examplesOf, helpSectionsOf } from '#commands/help';
import { leavesOf, parametersOf, pathOf } from '#commands/tree';
import { groupBy } from '#core/base/collections';

type Parameter = [term: string, meaning: string];

/** A flag that this many commands take in the same sense is explained once, in the index. */
const COMMON_FROM = 25;

const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('<', '&lt;');
const anchorOf = (heading: string) => heading.toLowerCase().replace(/\W+/g, '-');
const groupOf = (command: Command) => command.helpGroup().replace(/:$/, '');
const fileOf = (group: string) => `${anchorOf(group)}.md`;

function tableOf(parameters: Parameter[]): string {
  const rows = parameters.map(([term, meaning]) => `| \`${term}\` | ${cell(meaning)} |\n`);
  return rows.length === 0 ? '' : `| Argument or flag | Meaning |\n| --- | --- |\n${rows.join('')}`;
}

function commonFlags(program: Command): Parameter[] {
  const flags = leavesOf(program)
    .flatMap(parametersOf)
    .filter(([term]) => term.startsWith('-'));
  return [...groupBy(flags, String).values()]
    .flatMap((uses) => (uses.length >= COMMON_FROM ? uses.slice(0, 1) : []))
    .sort(([a], [b]) => a.replace(/^-\w, /, '').localeCompare(b.replace(/^-\w, /, ''), 'en'));
}

/** Describes commands in turn. What an earlier one has said at length becomes a link to it. */
function describer(common: Parameter[]): (command: Command, file: string) => string {
  const commonKeys = new Set(common.map(String));
  const isCommon = (parameter: Parameter) => commonKeys.has(String(parameter));
  const said = new Map<string, string>();

  return (command, file) => {
    const once = (title: string, text: string) => {
      const earlier = said.get(text);
      if (earlier) return `${title}: as for ${earlier}.\n`;
      if (text.length > 120) said.set(text, `[\`${pathOf(command)}\`](${file}#${anchorOf(pathOf(command))})`);
      return text;
    };
    const parameters = parametersOf(command);
    const shared = parameters.filter(isCommon).map(([term]) => `\`${/--\S+/.exec(term)?.[0]}\``);
    const examples = examplesOf(command).map((example) => `rsctl ${example}\n`);
    const blocks = [
      `### ${pathOf(command)}\n`,
      `${command.description()}.\n`,
      once('Arguments and flags', tableOf(parameters.filter((parameter) => !isCommon(parameter)))),
      shared.length > 0 ? `[Common flags](README.md#common-flags): ${shared.join(' ')}\n` : '',
      ...helpSectionsOf(command).map(({ title, text }) => once(title, `${title}: ${text}\n`)),
      examples.length > 0 ? `\`\`\`sh\n${examples.join('')}\`\`\`\n` : '',
    ];
    return blocks.filter(Boolean).join('\n');
  };
}

function indexOf(group: string, commands: Command[]): string {
  const rows = commands.map(
    (command) =>
      `| [${command.name()}](${fileOf(group)}#${command.name()}) | ${cell(command.description())} |\n`,
  );
  return `## ${group}\n\n| Command | What it is |\n| --- | --- |\n${rows.join('')}`;
}

/** An index, and a page for each room, by file name. */
export function commandPages(program: Command): Record<string, string> {
  const groups = [...groupBy([...program.commands], groupOf)];
  const common = commonFlags(program);
  const describe = describer(common);
  const pageOf = (group: string, commands: Command[]) => [
    `# ${group}\n`,
    ...commands.flatMap((command) => [
      `## ${command.name()}\n`,
      ...leavesOf(command).map((leaf) => describe(leaf, fileOf(group))),
    ]),
  ];
  const index = [
    '# Command reference\n',
    'See also the [workload types](workload-types.md) and the [keys](keys.md) of the terminal UI.\n',
    ...groups.map(([group, commands]) => indexOf(group, commands)),
    `## Global flags\n\n${tableOf(parametersOf(program))}`,
    `## Common flags\n\nEach command lists which of these it takes.\n\n${tableOf(common)}`,
  ];
  return {
    'README.md': index.join('\n'),
    ...Object.fromEntries(
      groups.map(([group, commands]) => [fileOf(group), pageOf(group, commands).join('\n')]),
    ),
  };
}
