import { requestsOf, serve } from './kit';

/** The longest chain of requests in which each began after the one before had ended. */
function depthOf(requests) {
  const depths = [];
  for (const { began } of requests)
    depths.push(1 + Math.max(0, ...depths.filter((_, at) => requests[at].ended <= began)));
  return Math.max(...depths);
}

export async function* depth() {
  const server = await serve('--latency', '200');
  for (const command of ['status', 'check']) {
    const requests = await requestsOf(server, [command], [0, 2]);
    yield [`\`${command}\`, round trips deep`, '3', `${depthOf(requests)}, of ${requests.length} requests`];
  }
  server.stop();
}
