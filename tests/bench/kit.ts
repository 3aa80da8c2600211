import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FOLDER = mkdtempSync(join(tmpdir(), 'rsctl-bench-'));
const { BENCH_NODE, BENCH_TARBALL } = process.env;

function unpacked(tarball) {
  execFileSync('tar', ['-xzf', tarball, '-C', FOLDER]);
  return join(FOLDER, 'package');
}

/** The Node that runs both sides of every ratio. */
export const NODE = BENCH_NODE || process.execPath;
export const RSCTL = [NODE, join(BENCH_TARBALL ? unpacked(BENCH_TARBALL) : ROOT, 'dist/cli.js')];

/** Nothing of the caller's: NODE_EXTRA_CA_CERTS alone triples Node's start-up, and would flatter every ratio. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: FOLDER,
  RSCTL_CONFIG_DIR: FOLDER,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
};

const children = new Set();
process.on('exit', () => {
  for (const child of children) child.kill();
  // A child writes its compile cache as it ends.
  rmSync(FOLDER, { recursive: true, force: true, maxRetries: 5 });
});

export function start([program, ...args], options) {
  const child = spawn(program, args, options);
  children.add(child);
  return child.on('exit', () => children.delete(child));
}

export function saved(name, text) {
  writeFileSync(join(FOLDER, name), text);
  return join(FOLDER, name);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the trials in turn, round after round, so that a busy moment hits all alike. The first round only warms up. */
export async function interleaved(rounds, trials) {
  const runs = Object.fromEntries(Object.keys(trials).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, trial] of Object.entries(trials)) {
      const run = await trial();
      if (round > 0) runs[name].push(run);
    }
  }
  const middle = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))]));
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, middle(all)]));
}

/** One whole process. `peak` is in MB, for a program that was started with `WITH_PEAK`. */
export async function timed(command, env = ENV, codes = [0]) {
  const began = performance.now();
  const child = start(command, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const run = { first: 0, lines: 0 };
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdout.on('data', (bytes) => {
    run.first ||= performance.now() - began;
    for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) run.lines++;
  });
  const [code] = await once(child, 'close');
  if (!codes.includes(code)) throw new Error(`${command.join(' ')} exited with ${code}: ${stderr}`);
  return { ...run, ms: performance.now() - began, peak: Number(/^peak (\d+)/m.exec(stderr)?.[1]) / 1000 };
}

export const WITH_PEAK = [
  '--require',
  saved(
    'peak.cjs',
    "process.on('exit', () => require('fs').writeSync(2, `peak ${process.resourceUsage().maxRSS * 1.024}\\n`));",
  ),
];

/** The demo console, in a process of its own. */
export async function serve(...flags) {
  const child = start([...RSCTL, 'demo', 'serve', ...flags, '-o', 'json'], { env: ENV });
  const { url, credentialsFile } = JSON.parse(await once(child.stdout, 'data'));
  const { client_id: id, client_secret: secret } = JSON.parse(readFileSync(credentialsFile, 'utf8'));
  const env = { ...ENV, RSC_URL: url, RSC_CLIENT_ID: id, RSC_CLIENT_SECRET: secret };
  return { url, env, stop: () => child.kill() };
}

/** The requests that a command makes once its token is cached, each with when it began and ended. */
export async function requestsOf(server, argv, codes) {
  const seen = [];
  const relay = createServer(async (incoming, response) => {
    const body = Buffer.concat(await incoming.toArray());
    const one = {
      began: performance.now(),
      body: String(body),
      authorization: incoming.headers.authorization,
    };
    seen.push(one);
    request(server.url + incoming.url, { method: incoming.method, headers: incoming.headers }, (reply) => {
      one.ended = performance.now();
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    }).end(body);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const env = { ...server.env, RSC_URL: `http://127.0.0.1:${relay.address().port}` };
  await timed([...RSCTL, 'auth', 'token'], env);
  seen.length = 0;
  await timed([...RSCTL, ...argv], env, codes);
  relay.close();
  return seen;
}

export const times = (ratio) => `${ratio.toFixed(2)}×`;

export const against = (run, base) =>
  `${times(run.ms / base.ms)} (${run.ms.toFixed(0)} ms against ${base.ms.toFixed(0)})`;
