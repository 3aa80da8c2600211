import { commandLine } from '#core/engine/show/command';
import { commandLines } from '#core/engine/show/command-lines';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import type { Equivalent } from '#tui/equivalent/equivalent';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { paragraph } from '#tui/kit/widgets/lines';
import { Scroller } from '#tui/kit/widgets/scroller';
import type { Screen, ScreenProps } from './screen';

const KEYS = defineKeys('Command screen', { copy: { keys: ['c'], label: 'Copy', hint: true } });

function Command({ location }: ScreenProps) {
  const { session, copy } = useApp();
  const { width } = usePane();
  const { argv, notes } = location.row as Equivalent;
  useKeys(KEYS, { copy: () => copy(commandLine(argv)) });
  return (
    <Scroller
      lines={[
        ...paragraph(session.display.t('This command does the same:'), width, 'muted'),
        [],
        // No margin: selected with the mouse, a space would split a word that goes on from the line above.
        ...commandLines(argv, width).map((text) => [{ text, bold: true }]),
        ...notes.flatMap((note) => [[], ...paragraph(note, width)]),
      ]}
    />
  );
}

export const commandScreen: Screen = {
  title: (_, { session }) => session.display.t('Command'),
  Component: Command,
};
