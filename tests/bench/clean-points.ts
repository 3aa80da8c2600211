import { execFileSync } from 'node:child_process';
import { interleaved, requestsOf, RSCTL, saved, serve, timed } from './kit';

const VMS = 40;

export async function* cleanPoints() {
  const server = await serve('--latency', '30', '--workloads', '2000');
  const [node, cli] = RSCTL;
  const list = ['workload', 'list', '--type', 'vsphere', '--state', 'active', '--limit', '400', '-o', 'json'];
  const all = JSON.parse(
    execFileSync(node, [cli, ...list], { env: server.env, stdio: 'pipe', maxBuffer: 1e8 }),
  );
  const vms = all.filter(({ name }) => all.filter((other) => other.name === name).length === 1).slice(-VMS);
  if (vms.length < VMS) throw new Error(`The demo has only ${vms.length} VMs.`);
  const ways = {
    'by name': vms.map(({ name }) => name),
    'from a file of ids': ['--from', saved('vms.txt', vms.map(({ id }) => id).join('\n'))],
  };
  for (const [how, targets] of Object.entries(ways)) {
    const argv = ['recovery-point', 'list', ...targets];
    const { run } = await interleaved(3, { run: () => timed([...RSCTL, ...argv], server.env) });
    const requests = await requestsOf(server, argv);
    const measured = `${(run.ms / 1000).toFixed(1)} s, ${requests.length} requests`;
    yield [`Clean points for ${VMS} VMs ${how}, at 30 ms latency`, '2 s', measured];
  }
  server.stop();
}
