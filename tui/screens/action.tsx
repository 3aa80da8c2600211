import { useMemo, useState } from 'react';
import { readStanding } from '#core/access/standing';
import { itemOf } from '#core/engine/read/lookup';
import { heading, span } from '#core/format/lines';
import { ActionFlow } from '#tui/acting/action-flow';
import { namesOf, offersFor } from '#tui/acting/offers';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { resourceAt } from '#tui/navigation/location';
import { HeadedMenu } from '#tui/kit/widgets/headed-menu';
import { indent } from '#tui/kit/widgets/lines';
import { identityOf } from './detail';
import type { Screen, ScreenProps } from './screen';

function Actions({ location }: ScreenProps) {
  const app = useApp();
  const { display } = app.session;
  const resource = resourceAt(location, app.resources);
  const { row, rows, verb, owner = resource.name } = location;
  const items = useMemo(
    () => (rows?.length ? rows : row === undefined ? [] : [row]).map((one) => itemOf(resource.rows, one)),
    [resource, row, rows],
  );
  const [item] = items;
  const offers = offersFor(app, resource, items, useLoad(readStanding).value);
  const [chosen, setChosen] = useState(verb && `${owner} ${verb}`);
  const offer = offers.find(({ id }) => id === chosen);
  if (offer && !offer.refusal)
    return <ActionFlow offer={offer} items={items} initial={location.inputs} onEnd={app.navigator.back} />;
  const title = !item
    ? [heading(display.t(resource.title))]
    : items.length > 1
      ? [heading(display.t('{count} marked', { count: items.length })), span(`  ${namesOf(items)}`, 'muted')]
      : [heading(item.name), span(`  ${identityOf(resource, item.row, display)}`, 'muted')];
  return (
    <HeadedMenu
      head={[indent(title), []]}
      items={offer ? [offer] : offers}
      onChoose={({ id }) => setChosen(id)}
    />
  );
}

export const actionScreen: Screen = {
  title: (_, { session }) => session.display.t('Actions'),
  Component: Actions,
};
