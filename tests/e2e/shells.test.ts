import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from '#tests/support/built';
import { scratchFolder } from '#tests/support/cli';
import { ROOT } from '#tests/support/schema';

const LINE = 'rsctl workload list --compliance ou';

const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

function inShell(program, ...args) {
  const folder = scratchFolder();
  symlinkSync(BIN, join(folder, 'rsctl'));
  const env = {
    HOME: folder,
    TERM: 'xterm',
    LANG: 'C.UTF-8',
    PATH: [folder, dirname(process.execPath), process.env.PATH].join(':'),
  };
  return spawnSync(program, args, {
    env: { ...env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' },
    cwd: folder,
    encoding: 'utf8',
    timeout: 50_000,
  });
}

test('bash completes a value, also after an equals sign', () => {
  const ask = (line) => `COMP_LINE='${line}'; COMP_POINT=${line.length}; _rsctl; echo "\${COMPREPLY[*]}"`;
  const script = [
    'source <(rsctl completion bash)',
    ask(LINE),
    ask(LINE.replace(' ou', '=ou')),
    ask('rsctl usage '),
  ];
  expect(inShell('bash', '-c', script.join('\n')).stdout).toBe('out\nout\nlist\n');
});

test.skipIf(!has('zsh'))('zsh completes a value on Tab', () => {
  const setup = 'autoload compinit; compinit -u; source <(rsctl completion zsh); echo READY$((1+1))';
  const script = `zmodload zsh/zpty; zpty z zsh -f; zpty -w z '${setup}'; zpty -r z seen '*READY2*'
    zpty -w z $'${LINE}\\t\\x01echo GOT$((1+1)) '; zpty -r z seen '*GOT2*'$'\\n'; print -r -- $seen; zpty -d z`;
  expect(inShell('zsh', '-fc', script).stdout).toContain(`GOT2 ${LINE}t`);
});

test.skipIf(!has('fish'))('fish completes a value', () => {
  expect(inShell('fish', '-c', `rsctl completion fish | source; complete -C '${LINE}'`).stdout).toBe('out\n');
});

test.skipIf(!has('pwsh'))('PowerShell completes a value', () => {
  const script = `rsctl completion powershell | Out-String | Invoke-Expression
    (TabExpansion2 '${LINE}' ${LINE.length}).CompletionMatches.CompletionText`;
  expect(inShell('pwsh', '-NoProfile', '-Command', script).stdout).toMatch(/\bout\n$/);
});

test.skipIf(!has('groff'))('the man page that is shipped formats without a complaint', () => {
  const { stdout, stderr } = inShell(
    'groff',
    '-man',
    '-Tutf8',
    '-P-cbou',
    '-ww',
    join(dirname(BIN), 'rsctl.1'),
  );
  expect(stderr).toBe('');
  expect(stdout).toMatch(/EXIT STATUS[^]*rsctl workload backup app-01 --wait/);
});

const recipes = [
  ...readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8').matchAll(/^## (.*)[^]*?```sh\n([^]*?)```/gm),
];

test.for(recipes.map(([, title, script]) => [title, script]))(
  'the recipe "%s" works on the demo',
  ([title, script]) => {
    const setup = "set -eo pipefail; export RSCTL_DEMO=1; printf 'name\\napp-01\\n' > patch-night.csv";
    const { status, stderr } = inShell('bash', '-c', `${setup}\n${script}`);
    expect(status, stderr).toBe(title === 'Nightly check' ? 2 : 0);
  },
);
