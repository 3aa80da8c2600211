import { join } from 'node:path';
import { FOLDER, RSCTL, serve, timed, WITH_PEAK } from './kit';

export async function* evidence() {
  const server = await serve('--workloads', '20000', '--latency', '30');
  const [node, bin] = RSCTL;
  const run = await timed(
    [node, ...WITH_PEAK, bin, 'evidence', '--dir', join(FOLDER, 'evidence')],
    server.env,
  );
  server.stop();
  yield [
    '`evidence` of 20,000 workloads, at 30 ms',
    '150 MB',
    `${run.peak.toFixed(0)} MB, ${(run.ms / 1000).toFixed(1)} s`,
  ];
}
