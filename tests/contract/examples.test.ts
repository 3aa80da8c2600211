import { expect, test } from 'vitest';
import { examplesOf } from '#commands/help';
import { leavesOf, pathOf } from '#commands/tree';
import { openConsole } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';
import { runScript } from '#tests/support/script';
import { wholeProgram } from '../../scripts/generate/reference';

const program = await wholeProgram();

test("every command's help has an example", () => {
  const bare = leavesOf(program).filter((command) => examplesOf(command).length === 0);
  expect(bare.map(pathOf)).toEqual([]);
});

const examples = new Set([program, ...leavesOf(program)].flatMap(examplesOf));

test.for([...examples])('the example `rsctl %s` works on the demo', async (example) => {
  const demo = await openConsole();
  writeExampleFiles(demo);
  if (/^profile \w+ audit/.test(example)) await demo.rsctl('auth login --method existing --profile audit');
  const interruption = new AbortController();
  const onStdout = () => example.includes('# until Ctrl-C') && interruption.abort();
  const { code, stderr } = await runScript(demo, `rsctl ${example}`, {
    signal: interruption.signal,
    onStdout,
  });
  expect(code, stderr).toBe(Number(/# exits (\d)/.exec(example)?.[1] ?? 0));
});
