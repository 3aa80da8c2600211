import { closeSync, fstatSync, ftruncateSync, openSync, readSync, statSync, writeSync } from 'node:fs';
import type { Output } from '#commands/runtime';
import { codeOf } from '#core/base/errors';

const streamOf = (fd: 1 | 2) => (fd === 1 ? process.stdout : process.stderr);

function mayBeTerminal(fd: number): boolean {
  try {
    const target = fstatSync(fd);
    return (
      process.platform === 'win32' ||
      (target.isCharacterDevice() && target.rdev !== statSync('/dev/null').rdev)
    );
  } catch {
    return true;
  }
}

/** What an empty pipe takes on any system without making its writer wait. */
const PIPE_ROOM = 16 * 1024;

function isPipe(fd: number): boolean {
  const target = fstatSync(fd);
  return target.isFIFO() || target.isSocket();
}

/** The shell opened the file for writing only, so it is opened again. Not every system allows that. */
function endsInMidLine(fd: number): boolean {
  const { size } = fstatSync(fd);
  const last = Buffer.from('\n');
  try {
    const reader = openSync(`/dev/fd/${fd}`, 'r');
    if (size > 0) readSync(reader, last, 0, 1, size - 1);
    closeSync(reader);
  } catch {
    return false;
  }
  return last.toString() !== '\n';
}

/** Takes back the part of a record that fitted, unless another writer has added to the file. */
function takeBack(fd: number, sizeBefore: number, written: number): void {
  try {
    if (fstatSync(fd).size === sizeBefore + written) ftruncateSync(fd, sizeBefore);
  } catch {
    // The next run ends the line instead.
  }
}

/**
 * Standard output or error. A file, or the start of a pipe, is written directly: Node's streams take a fifth of a
 * short run to load. A direct write to a full pipe would stop timers and signals, so the rest takes the stream.
 */
export function outputOf(fd: 1 | 2): Output {
  if (mayBeTerminal(fd)) return streamOf(fd);
  let stream: Output | undefined;
  let room = PIPE_ROOM;
  let isLog = false;
  let isTorn = false;
  const openStream = () => (stream ??= streamOf(fd).on('error', () => {}));
  return {
    on: () => {},
    startFeed() {
      if (isPipe(fd)) openStream();
      isLog = fstatSync(fd).isFile();
      isTorn = isLog && endsInMidLine(fd);
    },
    write(text, done) {
      const whole = isTorn ? Buffer.concat([Buffer.from('\n'), Buffer.from(text)]) : Buffer.from(text);
      const sizeBefore = isLog ? fstatSync(fd).size : 0;
      let rest = whole;
      isTorn = false;
      room -= whole.length;
      if (room < 0 && !stream && isPipe(fd)) openStream();
      try {
        while (!stream && rest.length > 0) rest = rest.subarray(writeSync(fd, rest));
      } catch (error) {
        if (isLog) takeBack(fd, sizeBefore, whole.length - rest.length);
        if (codeOf(error) !== 'EAGAIN') return done?.(error as Error);
        openStream();
      }
      return stream ? stream.write(rest, done) : done?.();
    },
  };
}
