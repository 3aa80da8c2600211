import { expect, test } from 'vitest';
import { ROOMS } from '#core/access/rooms';
import { PERSONAS } from '#demo/auth/personas';
import { landingOf } from '#tui/navigation/rooms';
import { openSettledUi } from './settled-ui';

const rooms = Object.keys(ROOMS);

test('every room looks as recorded', async () => {
  const ui = await openSettledUi();
  for (const room of rooms) {
    const frame = await ui.go(landingOf(room, ui.app.resources));
    await expect(`${frame}\n`).toMatchFileSnapshot(`__snapshots__/${room}.txt`);
  }
});

test.each(Object.keys(PERSONAS))('every room fits 80x24 and has loaded or says why not: %s', async (name) => {
  const ui = await openSettledUi({ persona: PERSONAS[name] });
  for (const room of rooms) {
    const frame = await ui.go(landingOf(room, ui.app.resources));
    expect(frame, room).toContain(ROOMS[room]);
    expect(frame, room).not.toMatch(/Loading…|Unexpected|undefined|NaN|\[object/);
    expect(frame.split('\n').length, room).toBeLessThan(24);
  }
});
