import { fstatSync, statSync, writeSync } from 'node:fs';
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

/** Standard output or error. A file or a pipe is written directly: Node's streams take a fifth of a short run to load. */
export function outputOf(fd: 1 | 2): Output {
  if (mayBeTerminal(fd)) return streamOf(fd);
  let stream: Output | undefined;
  return {
    on: () => {},
    write(text, done) {
      let rest = Buffer.from(text);
      try {
        while (!stream && rest.length > 0) rest = rest.subarray(writeSync(fd, rest));
      } catch (error) {
        if (codeOf(error) !== 'EAGAIN') return done?.(error as Error);
        // A full pipe that does not block has to be waited for, which takes the stream.
        stream = streamOf(fd).on('error', () => {});
      }
      return stream ? stream.write(rest, done) : done?.();
    },
  };
}
