import { run } from '#commands/run';
import { systemClock } from '#core/base/clock';
import { homeFolder } from './home';
import { outputOf } from './output';

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  const reason = Object.assign(new Error('Interrupted', { cause: signal }), { name: 'AbortError' });
  // The first signal lets the command say what it left running. The second ends it at once.
  process.on(signal, () => (interruption.signal.aborted ? process.exit(130) : interruption.abort(reason)));
}

// A limit on file size should fail the write, as a full disk does. The lock library would let it end the process.
process.on('SIGXFSZ', () => {});

// Stands if the process runs out of work before the command has ended.
process.exitCode = 1;

void run(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  stdout: outputOf(1),
  stderr: outputOf(2),
  env: process.env,
  cwd: process.cwd(),
  home: homeFolder(),
  clock: systemClock,
  signal: interruption.signal,
  openBrowser: async (url) => void (await (await import('open')).default(url)),
  handOver: async (...given) => (await import('./children')).handOver(...given),
  inBackground: async (args) => (await import('./children')).inBackground(args),
  uptime: () => process.uptime() * 1000,
  async keepHeapSmall() {
    // Left alone, V8 lets the heap grow to several times what is alive before it collects.
    (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50 --semi-space-growth-factor=1');
  },
  loadDemo: async () => (await import('./demo')).demo,
  snapshotUi: async (options) => (await import('#tui/snapshot/take')).takeSnapshot(options),
  runUi: async (options) => (await import('./ui')).runUi(options, process),
}).then((code) => {
  process.exitCode = code;
  // A shell is waiting, and a sign-in that was given up on must not keep it.
  if (process.argv[2] === '__complete') process.exit();
  // Text that a stalled reader never takes would keep the process alive.
  const leave = () => setTimeout(() => process.exit(), 500).unref();
  if (interruption.signal.aborted) leave();
  else interruption.signal.addEventListener('abort', leave);
});
