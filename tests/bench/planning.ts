import { execFileSync } from 'node:child_process';
import { interleaved, requestsOf, RSCTL, saved, serve, timed } from './kit';

const TARGETS = 500;

export async function* planning() {
  const server = await serve('--latency', '30', '--workloads', '5000');
  const [node, cli] = RSCTL;
  const list = 'workload list --type vsphere --state active --protection protected --fields name --no-header';
  const all = execFileSync(node, [cli, ...list.split(' ')], {
    env: server.env,
    stdio: 'pipe',
    encoding: 'utf8',
  });
  const names = all
    .split('\n')
    .filter((name) => /-\d{3,}$/.test(name))
    .slice(0, TARGETS);
  const backup = (...more) => ['workload', 'backup', '--dry-run', ...more];
  const argv = backup('--from', saved('names.txt', names.join('\n')));
  // A name in another case is not found by the batch, and so shows what each would cost alone.
  const oneByOne = backup(...names.map((name) => name.toUpperCase()));
  const { run } = await interleaved(3, { run: () => timed([...RSCTL, ...argv], server.env) });
  const alone = await timed([...RSCTL, ...oneByOne], server.env);
  const requests = await requestsOf(server, argv);
  server.stop();
  const seconds = ({ ms }) => `${(ms / 1000).toFixed(1)} s`;
  yield [
    `Plan ${TARGETS} targets by name, at 30 ms`,
    '2 s',
    `${seconds(run)}, ${requests.length} requests (one by one: ${seconds(alone)})`,
  ];
}
