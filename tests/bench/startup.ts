import { spawnSync } from 'node:child_process';
import { against, interleaved, NODE, requestsOf, RSCTL, saved, serve, timed } from './kit';

const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

export async function* startup() {
  const server = await serve();
  const requests = await requestsOf(server, ['cluster', 'list']);
  const [{ body, authorization }] = requests;
  const env = {
    ...server.env,
    URL: `${server.url}/api/graphql`,
    AUTH: authorization,
    BODY: saved('body.json', body),
  };
  const run =
    (...command) =>
    () =>
      timed(command, env);
  const curl = `curl -sf "$URL" -H "authorization: $AUTH" -H content-type:application/json -d "@$BODY" |
    jq -er '.data.clusterConnection.nodes[] | [.id, .name, .status] | @tsv'`;
  const powershell = `(Invoke-RestMethod $env:URL -Method Post -Headers @{ authorization = $env:AUTH } -InFile $env:BODY \`
    -ContentType application/json).data.clusterConnection.nodes | Select-Object id, name, status`;
  const empty = run(NODE, '-e', '');

  const { node, help, list, withCurl } = await interleaved(61, {
    node: empty,
    help: run(...RSCTL, '--help'),
    list: run(...RSCTL, 'cluster', 'list'),
    ...(has('curl') && has('jq') && { withCurl: run('sh', '-c', curl) }),
  });
  yield ["`--help`, against `node -e ''`", '1.6×', against(help, node)];
  yield [
    '`cluster list`, against the same',
    '3×, 1 request',
    `${against(list, node)}, ${requests.length} request`,
  ];
  yield ['The same request by `curl` and `jq`', '', withCurl ? against(withCurl, node) : 'not installed'];
  Object.assign(env, { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' });
  const slow =
    has('pwsh') &&
    (await interleaved(11, { node: empty, pwsh: run('pwsh', '-NoProfile', '-Command', powershell) }));
  yield ['The same by `Invoke-RestMethod`', '', slow ? against(slow.pwsh, slow.node) : 'not installed'];
  server.stop();
}
