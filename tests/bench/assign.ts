import { execFileSync } from 'node:child_process';
import { requestsOf, RSCTL, saved, serve } from './kit';

export async function* assign() {
  const server = await serve('--workloads', '20000', '--latency', '30');
  const [node, cli] = RSCTL;
  const listing = 'workload list --type vsphere --state active --limit 5000 --fields id -o csv'.split(' ');
  const ids = execFileSync(node, [cli, ...listing], { env: server.env, encoding: 'utf8' });
  const count = ids.trim().split('\n').length - 1;
  const line = ['sla', 'assign', 'Archive-2019', '--from', saved('vms.csv', ids), '--yes'];
  const requests = await requestsOf(server, line, [0, 7]);
  const seconds = ((requests.at(-1).ended - requests[0].began) / 1000).toFixed(1);
  const changes = requests.filter(({ body }) => body.includes('assignSla')).length;
  yield [
    `Assign an SLA to ${count.toLocaleString('en')} workloads by id, at 30 ms`,
    'Not a request each',
    `${seconds} s, ${requests.length} requests, ${changes} of them changes`,
  ];
  server.stop();
}
