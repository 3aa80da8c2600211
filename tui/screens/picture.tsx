import { wantsAscii } from '#core/base/display';
import type { Notice } from '#core/console/session';
import { span } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import { useApp } from '#tui/app/context';
import { usePane, useSetting } from '#tui/kit/context';
import { indent, Lines, paragraph } from '#tui/kit/widgets/lines';
import type { Screen, ScreenProps } from './screen';

/** A QR code under its message. Part of one is of no use, so it is drawn whole or not at all. */
function Picture({ location }: ScreenProps) {
  const { display, host } = useApp().session;
  const { width, height } = usePane();
  const { message, picture = [] } = location.row as Notice;
  const text = paragraph(message, width);
  const isAscii = wantsAscii(useSetting('theme'), host.env);
  const fits = text.length + picture.length <= height && picture.every((line) => widthOf(line) < width);
  const why = isAscii
    ? display.t('The QR code cannot be drawn in ASCII.')
    : display.t('Make the window larger to see the QR code.');
  const below =
    fits && !isAscii ? picture.map((line) => indent([span(line)])) : [[], ...paragraph(why, width, 'muted')];
  return <Lines lines={[...text, ...below]} />;
}

export const pictureScreen: Screen = {
  title: (_, { session }) => session.display.t('QR code'),
  Component: Picture,
};
