import {
  against,
  ENV,
  interleaved,
  NODE,
  requestsOf,
  RSCTL,
  saved,
  serve,
  timed,
  times,
  WITH_PEAK,
} from './kit';

const FORMATS = ['csv', 'ndjson', 'json'];
const LARGE = 100_000;

/** Sends recorded requests one after another on one connection, and parses each reply. */
const LOOP = saved(
  'loop.cjs',
  `const http = require('http'), { gunzipSync } = require('zlib');
  const [url, file] = process.argv.slice(2), agent = new http.Agent({ keepAlive: true });
  (async () => {
    for (const { body, authorization } of require(file)) {
      const headers = { authorization, 'accept-encoding': 'gzip', 'content-type': 'application/json' };
      const reply = await new Promise((got) => http.request(url, { method: 'POST', agent, headers }, got).end(body));
      const bytes = Buffer.concat(await reply.toArray());
      if (!JSON.parse(reply.headers['content-encoding'] ? gunzipSync(bytes) : bytes).data) process.exit(1);
      console.log();
    }
    agent.destroy();
  })();`,
);

async function exporting(server, format, rows, ...flags) {
  const [node, bin] = RSCTL;
  const run = await timed([node, ...WITH_PEAK, bin, 'workload', 'list', '-o', format, ...flags], server.env);
  if (run.lines < rows) throw new Error(`The export has only ${run.lines} lines`);
  return run;
}

const trialsOn = (server, rows) =>
  Object.fromEntries(FORMATS.map((format) => [format, () => exporting(server, format, rows)]));

export async function* exports() {
  const small = await serve('--workloads', String(LARGE / 10), '--latency', '50');
  const few = await interleaved(3, trialsOn(small, LARGE / 10));
  small.stop();

  const server = await serve('--workloads', String(LARGE), '--latency', '50');
  const requests = await requestsOf(server, ['workload', 'list']);
  const loop = (name, chosen) => {
    const file = saved(name, JSON.stringify(chosen));
    return () => timed([NODE, LOOP, `${server.url}/api/graphql`, file], ENV);
  };
  const many = await interleaved(3, {
    same: loop('all.json', requests),
    half: loop(
      'pages.json',
      requests.filter(({ body }) => body.includes('snappableConnection')),
    ),
    ...trialsOn(server, LARGE),
  });
  server.stop();

  for (const format of FORMATS) {
    const [run, name] = [many[format], format.toUpperCase()];
    yield [
      `${name} export, against a loop of the same ${requests.length} requests`,
      '1.2×',
      against(run, many.same),
    ];
    yield [
      `${name} export, peak memory`,
      '150 MB, 1.3× that of 10,000',
      `${run.peak.toFixed(0)} MB, ${times(run.peak / few[format].peak)}`,
    ];
  }
  yield ['CSV export, against a loop that skips the live details', '', against(many.csv, many.half)];
  yield ['CSV export, first row', 'After the first page', `${many.csv.first.toFixed(0)} ms`];
}

/** Where each reply takes a second, as on a busy console. */
export async function* slowExport() {
  const ROWS = 30_000;
  const server = await serve('--workloads', String(ROWS), '--latency', '1000');
  // With a limit, the list is read by one cursor.
  const requests = await requestsOf(server, ['workload', 'list', '--fields', 'id', '--limit', String(ROWS)]);
  const file = saved('slow.json', JSON.stringify(requests));
  const loop = await timed([NODE, LOOP, `${server.url}/api/graphql`, file], ENV);
  const run = await exporting(server, 'csv', ROWS);
  server.stop();
  yield ['CSV export of 30,000 at 1 s a reply, against a bare paging loop', '0.6×', against(run, loop)];

  const large = await serve('--workloads', String(ROWS * 10), '--latency', '50');
  const { peak } = await exporting(large, 'csv', ROWS * 10);
  large.stop();
  yield [
    'Its peak memory, and that of 300,000',
    '150 MB, flat',
    `${run.peak.toFixed(0)} MB, ${peak.toFixed(0)} MB`,
  ];
}
