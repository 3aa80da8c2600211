import { PassThrough } from 'node:stream';
import type { Command } from 'commander';
import { wholeTree } from '#commands/tree';
import { systemClock } from '#core/base/clock';
import { runbookJsonSchema } from '#core/engine/runbook/schema';
import { commandPages } from './commands';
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

export async function referencePages(): Promise<Record<string, string>> {
  const program = await wholeProgram();
  const pages = Object.entries({
    ...commandPages(program),
    'keys.md': await keysPage(),
    'workload-types.md': await typesPage(),
  });
  return {
    ...Object.fromEntries(pages.map(([name, text]) => [`docs/reference/${name}`, HEADER + text])),
    'docs/reference/runbook.schema.json': `${JSON.stringify(runbookJsonSchema(), null, 2)}\n`,
    'docs/coverage.md': HEADER + coveragePage(program.commands.map((command) => command.name())),
  };
}
