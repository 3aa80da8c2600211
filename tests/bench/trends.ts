import { RSCTL, serve, timed, WITH_PEAK } from './kit';

const COMMANDS = [
  'trend',
  'usage --by workload --month last',
  'usage --by tag --tag-key department --month last',
  'workload list --tag department=finance',
];

export async function* trends() {
  const server = await serve('--workloads', '20000', '--latency', '30');
  const [node, bin] = RSCTL;
  for (const command of COMMANDS) {
    const run = await timed([node, ...WITH_PEAK, bin, ...command.split(' '), '-o', 'csv'], server.env);
    const measured = `${run.peak.toFixed(0)} MB, ${(run.ms / 1000).toFixed(1)} s, ${run.lines - 1} rows`;
    yield [`\`${command}\`, 20,000 workloads at 30 ms`, '150 MB', measured];
  }
  server.stop();
}
