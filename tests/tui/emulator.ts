import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';

export const linesOf = ({ buffer: { active }, rows }) =>
  Array.from({ length: rows }, (_, row) =>
    active
      .getLine(active.baseY + row)
      .translateToString()
      .trimEnd(),
  );

/** A terminal's two streams, with an emulator behind them. */
export function fakeTerminal(columns = 80, rows = 24) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const written = [];
  const write = (chunk, _encoding, done) => {
    written.push(chunk);
    emulator.write(chunk, done);
  };
  const stdout = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
  const stdin = Object.assign(new PassThrough(), {
    isTTY: true,
    isRaw: false,
    setRawMode: (isRaw) => (stdin.isRaw = isRaw),
  });
  return {
    stdin,
    stdout,
    emulator,
    screen: () => linesOf(emulator).join('\n'),
    /** How many bytes were written since the last call. */
    takeBytes: () => Buffer.concat(written.splice(0)).length,
    resize(columns, rows) {
      emulator.resize(columns, rows);
      Object.assign(stdout, { columns, rows }).emit('resize');
    },
  };
}
