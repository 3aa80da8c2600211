import { render } from 'ink-testing-library';
import { expect, test, vi } from 'vitest';
import { createDisplay } from '#core/settings/display';
import { KitContext } from '#tui/kit/context';
import { Lines } from '#tui/kit/widgets/lines';

test('no line of text is kept once it has left the screen', () => {
  const app = { session: { host: { env: {} }, display: createDisplay({ env: {} }) } };
  const frame = (text) => (
    <KitContext value={app}>
      <Lines lines={[[{ text }]]} />
    </KitContext>
  );
  // Ink's cache of measurements is a private Map that never evicts. Its cache for one frame holds no sizes.
  const set = vi.spyOn(Map.prototype, 'set');
  const ink = render(frame('first'));
  ink.rerender(frame('second'));
  const measured = set.mock.calls.filter(([, size]) => size?.height === 1).map(([text]) => text);
  set.mockRestore();
  expect(ink.lastFrame()).toBe('second');
  expect(measured.join()).not.toMatch(/first|second/);
  ink.unmount();
});
