import { execFileSync } from 'node:child_process';
import { RSCTL, saved, serve, timed, WITH_PEAK } from './kit';

export async function* runbook() {
  const server = await serve('--workloads', '5000', '--latency', '30');
  const [node, cli] = RSCTL;
  const listing = 'workload list --type vsphere --state active --protection protected -o json'.split(' ');
  const all = execFileSync(node, [cli, ...listing], { env: server.env, maxBuffer: Infinity });
  const ids = JSON.parse(all)
    .filter(({ name, lastBackupAt }) => lastBackupAt && /-\d{3,}$/.test(name))
    .slice(0, 1000)
    .map(({ id }) => id)
    .join('\n');
  const step = {
    action: 'workload mount',
    targets: { file: saved('vms.txt', ids) },
    with: { snapshot: 'latest' },
  };
  const stages = [{ name: 'servers', allowFailures: 'all', steps: [step] }];
  const file = saved('runbook.yaml', JSON.stringify({ name: 'Bench', stages }));
  const run = await timed(
    [node, ...WITH_PEAK, cli, 'runbook', 'run', file, '--yes', '--no-header'],
    server.env,
    [0, 7],
  );
  server.stop();
  yield [
    `A runbook that mounts ${run.lines.toLocaleString('en')} VMs, at 30 ms`,
    '200 MB',
    `${run.peak.toFixed(0)} MB, ${(run.ms / 1000).toFixed(0)} s`,
  ];
}
