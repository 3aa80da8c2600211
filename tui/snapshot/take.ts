import { stripVTControlCharacters } from 'node:util';
import { interrupted, type RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { userSettings } from '#core/settings/user-settings';
import { createApp } from '#tui/app/app';
import { Observable } from '#tui/kit/observable';
import { renderFrames } from '#tui/kit/terminal/frames';
import { loadLayoutEngine } from '#tui/kit/terminal/layout-engine';
import type { Size } from '#tui/kit/terminal/terminal';
import { activityOf } from '#tui/kit/data/activity';
import { parseKeys } from './key-script';
import { settlingUi } from './settled';

export const plainFrame = (frame: string) =>
  stripVTControlCharacters(frame)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();

/** One settled frame as plain text, with the reason where the screen, or part of it, failed. */
export async function takeSnapshot(options: {
  session: Session;
  start?: string;
  size: Size;
  /** Pressed one by one, each once the screen has settled. */
  keys?: string;
}): Promise<{ frame: string; failure?: RsctlError }> {
  const { session, start, size } = options;
  const keys = parseKeys(options.keys ?? '');
  // The language and the landing page must be known before the first frame. If this fails, the screen says why.
  await userSettings(session)
    .refresh()
    .catch(() => undefined);
  const app = await createApp({ session, start, size: new Observable(size), keepsHistory: false });
  await loadLayoutEngine();
  let frame = '';
  const { element, settled } = settlingUi(app);
  const ink = renderFrames(element, app.size.get, (drawn) => (frame = drawn));
  try {
    await Promise.race([settled(), ink.ended]);
    for (const key of keys) {
      // The keys that follow were meant for a screen that worked.
      if (activityOf(session).failure || app.session.signal.aborted) break;
      app.keys.press(key);
      await Promise.race([settled(), ink.ended]);
    }
    await ink.drawn();
    if (session.signal.aborted) throw interrupted();
    return { frame: plainFrame(frame), failure: activityOf(session).failure };
  } finally {
    app.quit();
    ink.unmount();
  }
}
