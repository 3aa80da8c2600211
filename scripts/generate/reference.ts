import { PassThrough } from 'node:stream';
import type { Command } from 'commander';
import { examplesOf, helpSectionsOf } from '#commands/help';
import { leavesOf, parametersOf, pathOf, wholeTree } from '#commands/tree';
import { systemClock } from '#core/base/clock';
import { runbookJsonSchema } from '#core/engine/runbook/schema';
import { coveragePage } from './coverage';
import { keysPage } from './keys';
import { typesPage } from './types';

const HEADER = '<!-- Written by `npm run generate`. Do not edit. -->\n\n';

/** The command tree with every noun loaded. Nothing in it is run. */
export function wholeProgram(): Promise<Command> {
  const unused = () => Promise.reject(new Error('Nothing runs while the tree is described'));
  const runtime = {
    stdin: new PassThrough(),
    stdout: new PassThrough(),
    stderr: new PassThrough(),
    env: {},
    cwd: '/',
    home: undefined,
    clock: systemClock,
    signal: new AbortController().signal,
    openBrowser: unused,
    loadDemo: unused,
    runUi: unused,
    snapshotUi: unused,
  };
  return wholeTree({ runtime });
}

const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('<', '&lt;');

function parameters(command: Command): string {
  const rows = parametersOf(command).map(([term, meaning]) => `| \`${term}\` | ${cell(meaning)} |\n`);
  return rows.length === 0 ? '' : `| Argument or flag | Meaning |\n| --- | --- |\n${rows.join('')}`;
}

function describe(command: Command): string {
  const examples = examplesOf(command).map((example) => `rsctl ${example}\n`);
  const blocks = [
    `## ${pathOf(command)}\n`,
    `${command.description()}.\n`,
    parameters(command),
    ...helpSectionsOf(command).map(({ title, text }) => `${title}: ${text}\n`),
    examples.length > 0 ? `\`\`\`sh\n${examples.join('')}\`\`\`\n` : '',
  ];
  return blocks.filter(Boolean).join('\n');
}

export async function referencePages(): Promise<Record<string, string>> {
  const program = await wholeProgram();
  const groups = [...new Set(program.commands.map((command) => command.helpGroup()))].map((group) => {
    const rows = program.commands
      .filter((command) => command.helpGroup() === group)
      .map((command) => `| [${command.name()}](${command.name()}.md) | ${cell(command.description())} |\n`);
    return `## ${group.replace(/:$/, '')}\n\n| Command | What it is |\n| --- | --- |\n${rows.join('')}`;
  });
  const pages = program.commands.map((command): [string, string] => [
    `docs/reference/${command.name()}.md`,
    `${HEADER}# ${command.name()}\n\n${leavesOf(command).map(describe).join('\n')}`,
  ]);
  return {
    'docs/reference/README.md': `${HEADER}# Command reference\n\n${groups.join('\n')}\n## Global flags\n\n${parameters(program)}`,
    'docs/reference/keys.md': HEADER + (await keysPage()),
    'docs/reference/runbook.schema.json': `${JSON.stringify(runbookJsonSchema(), null, 2)}\n`,
    'docs/reference/workload-types.md': HEADER + (await typesPage()),
    'docs/coverage.md': HEADER + coveragePage(program.commands.map((command) => command.name())),
    ...Object.fromEntries(pages),
  };
}
