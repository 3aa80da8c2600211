import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { against, ENV, FOLDER, interleaved, median, NODE, ROOT, RSCTL, serve, start, times } from './kit';

/** A program on a pseudo-terminal of 160x50. */
function inTerminal(command, env) {
  const line = `stty cols 160 rows 50; exec ${command.map((word) => `'${word}'`).join(' ')}`;
  const child = start(['script', '-qec', line, '/dev/null'], { env });
  let text = '';
  child.stdout.setEncoding('utf8').on('data', (more) => (text += more));
  const ended = once(child, 'close');
  return {
    /** Resolves with the time at which what has been written since the last key holds this. */
    async until(pattern) {
      while (!pattern.test(text)) {
        const gone = ended.then(() =>
          Promise.reject(new Error(`It ended before it showed ${pattern}: ${text}`)),
        );
        const more = once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) }).catch(() =>
          Promise.reject(new Error(`It did not show ${pattern}: ${text}`)),
        );
        await Promise.race([more, gone]);
      }
      return performance.now();
    },
    /** Written since the last key. */
    text: () => text,
    bytes: () => Buffer.byteLength(text),
    press(keys) {
      text = '';
      child.stdin.write(keys);
      return performance.now();
    },
    quit: () => (child.stdin.on('error', () => {}).write('\x03'), ended),
  };
}

function oneLineOfInk() {
  const outfile = join(FOLDER, 'ink.mjs');
  buildSync({
    stdin: {
      contents:
        "import { createElement } from 'react'; import { render, Text } from 'ink'; render(createElement(Text, null, 'hello'));",
      resolveDir: ROOT,
    },
    outfile,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    alias: { 'react-devtools-core': 'react' },
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: {
      js: "import { createRequire as from } from 'node:module'; const require = from(import.meta.url);",
    },
  });
  return [NODE, outfile];
}

export async function* firstFrame() {
  const server = await serve();
  const program = oneLineOfInk();
  const opening =
    (command, env, ...patterns) =>
    async () => {
      const began = performance.now();
      const ui = inTerminal(command, env);
      const shown = [];
      for (const pattern of patterns) shown.push((await ui.until(pattern)) - began);
      await ui.quit();
      return { early: shown[0], ms: shown.at(-1) };
    };
  const { ink, rsctl } = await interleaved(21, {
    ink: opening(program, ENV, /hello/),
    rsctl: opening(RSCTL, server.env, /rsctl/, /Go to/),
  });
  server.stop();
  yield ['First whole frame, against one line of Ink', '1.4×', against(rsctl, ink)];
  yield ['The header, which is drawn before Ink loads', '', against({ ms: rsctl.early }, ink)];
}

export async function* keyToFrame() {
  const open = async (count) => {
    const server = await serve('--workloads', String(count));
    const ui = inTerminal([...RSCTL, 'ui', 'workloads'], server.env);
    await ui.until(/1 of /);
    ui.press('G');
    await ui.until(new RegExp(`${count.toLocaleString('en')} of `));
    const steps = [];
    async function timedKey(key, pattern) {
      const began = ui.press(key);
      const ms = (await ui.until(pattern)) - began;
      await sleep(40);
      return { ms, bytes: ui.bytes() };
    }
    async function step() {
      steps.push(await timedKey(steps.length % 120 < 60 ? 'k' : 'j', /\S/));
      return steps.at(-1);
    }
    const page = () => timedKey('\x1b[5~', /\S/);
    await sleep(40);
    return { step, steps, page, close: () => ui.quit().then(server.stop) };
  };
  const [small, large] = [await open(200), await open(100_000)];
  const { few, many } = await interleaved(240, { few: small.step, many: large.step });
  const { page } = await interleaved(21, { page: large.page });
  await Promise.all([small.close(), large.close()]);
  const waits = large.steps.map(({ ms }) => ms).toSorted((a, b) => a - b);
  const slow = waits[Math.floor(waits.length * 0.95)];
  const most = Math.max(...large.steps.map(({ bytes }) => bytes));
  yield [
    'A cursor key to the screen',
    '33 ms',
    `${median(waits).toFixed(1)} ms, 95% within ${slow.toFixed(1)}`,
  ];
  yield ['What a cursor key writes', '600 bytes', `${many.bytes} bytes, at most ${most}`];
  yield ['A page key, which changes every row', '', `${page.ms.toFixed(1)} ms, ${page.bytes} bytes`];
  yield [
    'Key to frame, with 100,000 rows loaded against 200',
    '1.2×',
    `${times(many.ms / few.ms)} (${many.ms.toFixed(1)} ms against ${few.ms.toFixed(1)})`,
  ];
}

/** Some of them have no SLA, so one is chosen first. */
async function finishedReview() {
  const server = await serve('--workloads', '20000');
  const ui = inTerminal([...RSCTL, 'ui', 'workloads'], server.env);
  const press = (keys, pattern) => (ui.press(keys), ui.until(pattern));
  await ui.until(/1 of /);
  await press('/tyo-\r', /1 of 3,/);
  await press('*', /marked/);
  await press('ab', /Review/);
  await press('\x1b[B\r', /Bronze/);
  await press('Bronze\r', /Clear filter/);
  await sleep(500);
  await press('\r', /Review/);
  const began = ui.press('\r');
  const ms = (await ui.until(/Changes: \d+\./)) - began;
  const [, count] = /Changes: (\d+)/.exec(ui.text());
  await ui.quit().then(server.stop);
  return [`The finished review of ${count} backups, of 20,000 workloads`, '1 s', `${Math.round(ms)} ms`];
}

export async function* marks() {
  async function withAllMarked(count, work) {
    const server = await serve('--workloads', String(count));
    const ui = inTerminal([...RSCTL, 'ui', 'workloads'], server.env);
    const timed = async (keys, pattern) => {
      const began = ui.press(keys);
      return `${Math.round((await ui.until(pattern)) - began)} ms`;
    };
    await ui.until(/1 of /);
    await timed('G', new RegExp(`${count.toLocaleString('en')} of `));
    await timed('*', /marked/);
    const measured = await work(timed);
    await ui.quit().then(server.stop);
    return measured;
  }
  const refusal = await withAllMarked(100_000, (timed) => timed('a', /at most/));
  yield ['The menu for 100,000 marks, which says the limit', '1 s', refusal];
  const menu = await withAllMarked(10_000, (timed) => timed('a', /Backup/));
  yield ['The menu for 10,000 marks', '1 s', menu];
  yield await finishedReview();
}

export async function* refreshes() {
  const script = [
    process.execPath,
    '--expose-gc',
    '--import',
    'tsx',
    join(ROOT, 'tests/bench/refreshing.ts'),
    ...['1000', '5000', '10000'],
  ];
  const child = start(script, {
    cwd: ROOT,
    env: { ...ENV, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const heaps = JSON.parse(Buffer.concat(await child.stdout.toArray()));
  yield [
    'Heap after 1,000, 5,000 and 10,000 refreshes',
    'Level',
    `${heaps.map((bytes) => (bytes / 1e6).toFixed(1)).join(', ')} MB`,
  ];
}
