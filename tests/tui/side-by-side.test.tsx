import { expect, onTestFinished, test } from 'vitest';
import { createDisplay } from '#core/settings/display';
import { KitContext, Pane, usePane } from '#tui/kit/context';
import { Dispatcher } from '#tui/kit/keys/dispatcher';
import { renderFrames } from '#tui/kit/terminal/frames';
import { Terminal } from '#tui/kit/terminal/terminal';
import { Lines, paragraph } from '#tui/kit/widgets/lines';
import { Menu } from '#tui/kit/widgets/menu';
import { SideBySide } from '#tui/kit/widgets/side-by-side';
import { fakeTerminal } from './emulator';

const menuOf = (...labels) => (
  <Menu items={labels.map((label) => ({ id: label, label }))} onChoose={() => {}} />
);
const Note = ({ text }) => <Lines lines={paragraph(text, usePane().width)} />;

/** The kit alone, with no app around it, on a terminal of 31x5. */
function show(element) {
  const fake = fakeTerminal(31, 5);
  const terminal = new Terminal(fake.stdin, fake.stdout);
  const keys = new Dispatcher(expect.unreachable);
  const kit = { keys, session: { host: { env: {} }, display: createDisplay({ env: {} }) } };
  const inKit = (children) => (
    <KitContext value={kit}>
      <Pane width={31} height={4}>
        {children}
      </Pane>
    </KitContext>
  );
  terminal.onKey = (key) => keys.press(key);
  terminal.enter();
  const ink = renderFrames(inKit(element), terminal.size.get, (frame) => terminal.show(frame));
  onTestFinished(() => {
    terminal.leave();
    ink.unmount();
  });
  return {
    ...fake,
    change: (next) => ink.rerender(inKit(next)),
    shows: (...lines) =>
      expect.poll(() => fake.screen().trimEnd(), { timeout: 20_000 }).toBe(lines.join('\n')),
  };
}

test('two panes stand side by side, and wide letters do not move the rule', async () => {
  const left = menuOf('tokyo', '東京データセンター', 'café');
  const right = <Note text="バックアップは正常に完了しました ok" />;
  const ui = show(<SideBySide sides={[{ content: left }, { content: right }]} />);
  await ui.shows(
    '› t  tokyo    …│ バックアップ',
    '  a  東京デー… │ は正常に完了',
    '  c  café     …│ しました ok',
    '               │',
  );
  const cellAt = (row, column) => ui.emulator.buffer.active.getLine(row).getCell(column);
  expect([0, 1, 2, 3].map((row) => cellAt(row, 15).getChars()).join('')).toBe('││││');
  expect([10, 14, 15, 17].map((column) => Boolean(cellAt(0, column).isInverse()))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('panes share the width as asked, and only the one with the focus hears keys', async () => {
  const sides = [{ content: menuOf('a', 'b') }, { content: menuOf('x', 'y', 'z'), share: 2 }];
  const ui = show(<SideBySide sides={sides} focus={1} />);
  ui.stdin.write('j');
  await ui.shows('› a  a    │  X  x', '  B  b    │› Y  y', '          │  z  z', '          │');
  ui.change(<SideBySide sides={sides} focus={0} />);
  ui.stdin.write('j');
  await ui.shows('  a  a    │  X  x', '› B  b    │› Y  y', '          │  z  z', '          │');
});
