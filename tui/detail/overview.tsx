import { useMemo, useState } from 'react';
import { itemOf } from '#core/engine/read/lookup';
import { cellOf } from '#core/engine/show/cells';
import { heading } from '#core/format/lines';
import { valueOf, type Field } from '#core/model/field';
import { linksOf, type Link } from '#core/model/links';
import type { ViewBase } from '#core/model/view';
import { useActionKey } from '#tui/acting/use-action-key';
import { Pane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import type { Loaded } from '#tui/kit/data/reading';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { Location } from '#tui/navigation/location';
import { HeadedMenu } from '#tui/kit/widgets/headed-menu';
import { indent } from '#tui/kit/widgets/lines';
import { type MenuItem } from '#tui/kit/widgets/menu';
import { RecordView } from './record';

const KEYS = defineKeys('Overview', {
  follow: { keys: ['enter'], label: 'Follow a link', hint: true },
  yaml: { keys: ['y'], label: 'YAML', hint: true },
  copy: { keys: ['c'], label: 'Copy a field' },
});

const CHOICE_KEYS = defineKeys('Choosing', { cancel: { keys: ['esc'], label: 'Cancel', hint: true } });

interface Choice {
  title: string;
  items: (MenuItem & { run: () => void })[];
}

function Choose({ title, items, onEnd }: Choice & { onEnd: () => void }) {
  useKeys(CHOICE_KEYS, { cancel: onEnd }, { level: 'widget' });
  const choose = ({ run }: Choice['items'][number]) => {
    onEnd();
    run();
  };
  return <HeadedMenu head={[[], indent([heading(title)])]} items={items} onChoose={choose} />;
}

interface Props {
  location: Location;
  view: ViewBase;
  loaded: Loaded<unknown>;
}

function Cards({ location, view, loaded, onAsk }: Props & { onAsk: (choice: Choice) => void }) {
  const { navigator, session, copy } = useApp();
  const { display } = session;
  const { value: row } = loaded;
  const links = useMemo(() => (row === undefined ? [] : linksOf(view.fields, row)), [view, row]);
  const entryOf = (field: Field, run: () => void) => ({
    id: field.key,
    label: display.t(field.label),
    note: cellOf(field, row, display).text,
    run,
  });
  const open = ({ field, resource, id }: Link) => {
    const title = field.kind === 'text' ? cellOf(field, row, display).text : undefined;
    navigator.push({ screen: 'detail', resource, id, title });
  };
  const follow = () => {
    const items = links.map((link) => entryOf(link.field, () => open(link)));
    if (items.length === 1) items[0]?.run();
    else onAsk({ title: display.t('Follow a link'), items });
  };
  const copyField = () => {
    const items = view.fields.flatMap((field) => {
      const value = valueOf(field, row);
      if (value === null || value === '' || field.kind === 'table') return [];
      const text = [value].flat().map((part) => (typeof part === 'string' ? part : JSON.stringify(part)));
      return [entryOf(field, () => copy(text.join(', ')))];
    });
    onAsk({ title: display.t('Copy a field'), items });
  };
  const { resource, verb, filters, id } = location;
  const showYaml = () =>
    navigator.push({ screen: 'yaml', resource, verb, filters, id, row, view: location.view });
  const hasRow = row !== undefined;
  useKeys(KEYS, { follow: links.length > 0 && follow, yaml: hasRow && showYaml, copy: hasRow && copyField });
  useActionKey(location, hasRow ? itemOf(view, row) : undefined);
  return <RecordView view={view} loaded={loaded} links={links} />;
}

/** A row's cards, and the ways from them to other objects, to YAML and to the clipboard. */
export function Overview(props: Props) {
  const [choice, setChoice] = useState<Choice>();
  return (
    <>
      {choice && <Choose {...choice} onEnd={() => setChoice(undefined)} />}
      <Pane isActive={!choice}>
        <Cards {...props} onAsk={setChoice} />
      </Pane>
    </>
  );
}
