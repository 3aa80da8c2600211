import { requestsOf, serve } from './kit';

export async function* doctor() {
  const server = await serve('--latency', '100');
  const began = performance.now();
  const requests = await requestsOf(server, ['doctor', '--api']);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const inSecondFrom = (start) =>
    requests.filter((one) => one.began >= start && one.began < start + 1000).length;
  const peak = Math.max(...requests.map((one) => inSecondFrom(one.began)));
  yield [
    '`doctor --api` at 100 ms latency',
    '60 s, under 50 a second',
    `${seconds} s, ${requests.length} requests, at most ${peak} a second`,
  ];
  server.stop();
}
