import { RSCTL, serve, timed, WITH_PEAK } from './kit';

const COMMANDS = [
  'triage',
  'event list --unresolved --since 7d',
  'workload list --late',
  'workload late',
  'check --only late,first-backup,archive-lag,replica-lag',
];

export async function* triage() {
  const server = await serve('--workloads', '20000', '--latency', '30');
  const [node, bin] = RSCTL;
  await timed([...RSCTL, 'auth', 'token'], server.env);
  for (const command of COMMANDS) {
    const codes = command.startsWith('check') ? [0, 1, 2] : [0];
    const { ms, peak } = await timed([node, ...WITH_PEAK, bin, ...command.split(' ')], server.env, codes);
    yield [
      `\`${command.replace(/,.*/, ',…')}\`, 20,000 workloads at 30 ms`,
      command === 'triage' ? '2 s, 150 MB' : '150 MB',
      `${(ms / 1000).toFixed(1)} s, ${peak.toFixed(0)} MB`,
    ];
  }
  server.stop();
}
