import { fitLine, heading, span } from '#core/format/lines';
import { fit } from '#core/format/width';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import type { KeyGroup } from '#tui/kit/keys/dispatcher';
import { keyLabel } from '#tui/kit/keys/key-map';
import { COMMANDS } from '#tui/palette/commands';
import type { ScreenLine } from '#tui/kit/theme';
import { indent, paragraph } from '#tui/kit/widgets/lines';
import { Scroller } from '#tui/kit/widgets/scroller';
import type { Screen, ScreenProps } from './screen';

const COLUMN_WIDTH = 38;

/** For the keys in `row`, which worked when it was asked for. */
function Help({ location }: ScreenProps) {
  const { session } = useApp();
  const { t } = session.display;
  const { width } = usePane();
  const groups = (location.row ?? []) as KeyGroup[];
  const section = (title: string, wanted: (group: KeyGroup) => boolean): ScreenLine[] => {
    const cells = groups
      .filter(wanted)
      .flatMap((group) => group.bindings)
      .map(({ keys, label }) =>
        fitLine(
          [span(fit(keys.map(keyLabel).join(' '), 15), 'info'), span(t(label, {}, 'action'))],
          COLUMN_WIDTH,
        ),
      );
    const height = Math.ceil(cells.length / Math.min(3, Math.max(1, Math.floor((width - 3) / COLUMN_WIDTH))));
    const rows = Array.from({ length: height }, (_, row) =>
      cells.filter((_cell, at) => at % height === row).flat(),
    );
    return rows.length === 0 ? [] : [indent([heading(title)]), ...rows.map((row) => indent(row, 3)), []];
  };
  const isGlobal = ({ level }: KeyGroup) => level === 'beneath' || level === 'app' || level === 'terminal';
  const lines = [
    ...section(t('On this screen'), (group) => !isGlobal(group)),
    ...section(t('Everywhere'), isGlobal),
    indent([heading(t('After :'))]),
    ...paragraph(t('A noun such as workloads, a route, a console URL, or one of these:'), width - 2).map(
      (line) => indent(line, 2),
    ),
    ...Object.entries(COMMANDS).map(([word, { label }]) =>
      indent([span(fit(`:${word}`, 15), 'info'), span(t(label, {}, 'action'))], 3),
    ),
  ];
  return <Scroller lines={lines} />;
}

export const helpScreen: Screen = { title: (_, { session }) => session.display.t('Help'), Component: Help };
