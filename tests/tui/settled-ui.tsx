import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { createApp } from '#tui/app/app';
import { parseKeys } from '#tui/snapshot/key-script';
import { settlingUi } from '#tui/snapshot/settled';
import { plainFrame } from '#tui/snapshot/take';
import { Observable } from '#tui/kit/observable';
import { demoSession } from './demo-session';

/** The UI, where each step waits until all is read and drawn, and then gives the frame. */
export async function openSettledUi({
  columns = 80,
  rows = 24,
  label = 'DEMO',
  keepsHistory = false,
  ...options
} = {}) {
  const demo = await demoSession(options);
  const copied = [];
  const app = await createApp({
    session: { ...demo.session, label },
    size: new Observable({ columns, rows }),
    keepsHistory,
    send: (codes) => copied.push(Buffer.from(codes.split(';')[2], 'base64').toString()),
  });
  const { element, settled } = settlingUi(app);
  const ink = render(element);
  // The library's own terminal is always 100 wide.
  Object.defineProperty(ink.stdout, 'columns', { get: () => app.size.get().columns });
  onTestFinished(() => {
    app.quit();
    ink.unmount();
  });
  const frame = async () => {
    await settled();
    return plainFrame(ink.lastFrame());
  };
  await frame();
  return {
    ...demo,
    app,
    copied,
    frame,
    go(location) {
      app.navigator.jump(location);
      return frame();
    },
    /** Keys as `--keys` takes them. */
    async press(script) {
      for (const key of parseKeys(script)) {
        app.keys.press(key);
        await settled();
      }
      return plainFrame(ink.lastFrame());
    },
  };
}
