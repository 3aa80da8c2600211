import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Box, render, type DOMElement } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from './terminal';

/** Milliseconds for which a stream of changes may hold back a frame. */
const LONGEST_WAIT = 25;

/** Runs `draw` once for all the calls that come in consecutive turns of the event loop. */
function batched(draw: () => void) {
  let calls = 0;
  let drawing: Promise<void> | undefined;
  async function drawWhenQuiet() {
    const latest = performance.now() + LONGEST_WAIT;
    let seen;
    do {
      seen = calls;
      await setImmediate();
    } while (seen !== calls && performance.now() < latest);
    drawing = undefined;
    draw();
  }
  return {
    ask() {
      calls++;
      drawing ??= drawWhenQuiet();
    },
    done: async () => drawing,
  };
}

/** Has Ink lay out and draw at the terminal's size, and hands each whole frame to `onFrame`. */
export function renderFrames(element: ReactNode, size: () => Size, onFrame: (frame: string) => void) {
  const sink = new Writable({
    decodeStrings: false,
    write(frame: string, _encoding, done) {
      onFrame(frame);
      done();
    },
  });
  let batch: ReturnType<typeof batched> | undefined;
  // Ink draws every cell after each commit, and one key can make four. Its own limit, `maxFps`, would draw the first
  // of them and make the last, which is the one to show, wait.
  const drawInBatches = (box: DOMElement | null) => {
    const root = box?.parentNode;
    if (!root?.onRender || batch) return;
    batch = batched(root.onRender);
    root.onRender = batch.ask;
  };
  const framed = (children: ReactNode) => (
    <Box ref={drawInBatches} flexDirection="column">
      {children}
    </Box>
  );
  const ink = render(framed(element), {
    stdout: Object.defineProperties(sink, {
      columns: { get: () => size().columns },
      rows: { get: () => size().rows },
    }) as NodeJS.WriteStream,
    // Each write is then one whole frame, without codes that move the cursor.
    debug: true,
    // The terminal narrates by itself, from the same frames.
    isScreenReaderEnabled: false,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  return {
    rerender: (next: ReactNode) => ink.rerender(framed(next)),
    unmount: () => ink.unmount(),
    /** Rejects if a component throws. */
    ended: ink.waitUntilExit(),
    /** Resolves once `onFrame` has all that React has committed. */
    drawn: async () => batch?.done(),
  };
}
