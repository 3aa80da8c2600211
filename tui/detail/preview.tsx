import { listFields } from '#core/engine/read/listing';
import { cellOf, EMPTY } from '#core/engine/show/cells';
import { titleOf } from '#core/engine/show/title';
import { heading } from '#core/format/lines';
import type { ListView } from '#core/model/view';
import { useKit, usePane } from '#tui/kit/context';
import { indent, Lines } from '#tui/kit/widgets/lines';
import { cardLines } from './cards';

/** All that a list knows of one row. It asks the console for nothing. */
export function Preview({ view, row }: { view: ListView; row: unknown }) {
  const { display, clock } = useKit().session;
  const { width } = usePane();
  const fields = listFields(view).filter((field) => cellOf(field, row, display).text !== EMPTY);
  const cards = cardLines({ ...view, fields }, row, { display, now: clock.now(), links: [] }, width - 2);
  const title = titleOf(view, row, display);
  return <Lines lines={[...(title ? [[heading(title)], []] : []), ...cards].map((line) => indent(line))} />;
}
