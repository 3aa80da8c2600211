import { useMemo, useState } from 'react';
import { readStanding } from '#core/access/standing';
import { itemOf } from '#core/engine/lookup';
import { heading, span } from '#core/format/lines';
import { ActionFlow } from '../acting/action-flow';
import { offersFor, type Offer } from '../acting/offers';
import { Pane, useApp, usePane } from '../context';
import { useLoad } from '../data/use-load';
import { resourceAt } from '../navigation/location';
import { indent, Lines } from '../widgets/lines';
import { Menu } from '../widgets/menu';
import { identityOf } from './detail';
import type { Screen, ScreenProps } from './screen';

function Actions({ location }: ScreenProps) {
  const app = useApp();
  const { display } = app.session;
  const { height } = usePane();
  const resource = resourceAt(location, app.resources);
  const { row } = location;
  const items = useMemo(() => (row === undefined ? [] : [itemOf(resource.rows, row)]), [resource, row]);
  const [item] = items;
  const offers = offersFor(app, resource, item, useLoad(readStanding).value);
  const [offer, setOffer] = useState<Offer>();
  if (offer) return <ActionFlow offer={offer} items={items} onEnd={app.navigator.back} />;
  const title = item
    ? [heading(item.name), span(`  ${identityOf(resource, row, display)}`, 'muted')]
    : [heading(display.t(resource.title))];
  return (
    <>
      <Lines lines={[indent(title), []]} />
      <Pane height={height - 2}>
        <Menu items={offers} onChoose={setOffer} />
      </Pane>
    </>
  );
}

export const actionScreen: Screen = {
  title: (_, { session }) => session.display.t('Actions'),
  Component: Actions,
};
