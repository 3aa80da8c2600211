import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';

const many = (count, make, joint) => Array.from({ length: count }, (_, at) => make(at)).join(joint);
const KEYS = many(95_000, (at) => `k${at}: 1`, '\n');
const FROM = 'workload backup --from -';

test.for([
  [FROM, '500 columns', `name,${many(1800, (at) => `c${at}`, ',')}\n${'a\n'.repeat(19_000)}`],
  [FROM, '500 columns', `[${many(600, (at) => `{"c${at}":1}`, ',')}]`],
  [FROM, '200,000 records', `[${'{},'.repeat(300_000)}{}]`],
  [FROM, '2,000,000 cells', `name,id\n${`${','.repeat(60_000)}\n`.repeat(40)}`],
  ['threat-hunt start --dry-run --name x app-01 --hash-file -', '250,000 lines', 'a\n'.repeat(300_000)],
  ['check --config -', '50,000 keys', KEYS],
  ['sla apply -f -', '50,000 keys', KEYS],
  ['workload restore app-01 --dry-run --input -', '50,000 keys', KEYS],
  ['api graphql {deploymentVersion} --variables -', '50,000 keys', `a: [${'1,'.repeat(60_000)}]`],
])('%s refuses more than %s', async ([line, limit, stdin]) => {
  const { code, stdout, stderr } = await (await openConsole()).rsctl(line, { stdin });
  expect([code, stdout + stderr]).toEqual([line.startsWith('check') ? 3 : 2, expect.stringContaining(limit)]);
});
