import { useMemo, useState } from 'react';
import { readStanding } from '#core/access/standing';
import { itemOf } from '#core/engine/read/lookup';
import { heading, span } from '#core/format/lines';
import type { Item, RawInputs } from '#core/model/input';
import { ActionFlow } from '#tui/acting/action-flow';
import { LeftOut } from '#tui/acting/left-out';
import { hasOwnRows, rowsAt, viewOfRows } from '#tui/acting/named';
import { namesOf, offersAt, refusalFor, titleOf, type Offer } from '#tui/acting/offers';
import { onwardFrom } from '#tui/acting/onward';
import { Waiting } from '#tui/acting/planning';
import { useNamed } from '#tui/acting/use-named';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { resourceAt, type Location } from '#tui/navigation/location';
import { HeadedMenu } from '#tui/kit/widgets/headed-menu';
import { indent } from '#tui/kit/widgets/lines';
import { identityOf } from './detail';
import type { Screen, ScreenProps } from './screen';

const NO_ITEMS: readonly Item[] = [];

/** What the place that the action came from already answers. A row answers a picker that lists its kind. */
function inputsFor({ action, input }: Offer, at: Location, own: readonly Item[], items: readonly Item[]) {
  const known: Record<string, RawInputs[string]> = input ? { [input]: items.map(({ id }) => id) } : {};
  for (const [key, field] of Object.entries(action.inputs)) {
    const isPicked = field.type === 'text' && own.length === 1 && field.pickFrom?.resource === at.resource;
    const value = at.inputs?.[key] ?? (isPicked ? own[0]?.id : undefined);
    if (value !== undefined) known[key] = value;
  }
  return known;
}

function Actions({ location }: ScreenProps) {
  const app = useApp();
  const { navigator, resources, session } = app;
  const { display } = session;
  const resource = resourceAt(location, resources);
  const { verb, owner = resource.name } = location;
  const { rows, offers } = useMemo(() => {
    const view = viewOfRows(location, resources);
    return { rows: rowsAt(location).map((row) => itemOf(view, row)), offers: offersAt(app, location) };
  }, [app, resources, location]);
  const own = hasOwnRows(location) ? rows : NO_ITEMS;
  const [chosen, setChosen] = useState(verb && `${owner} ${verb}`);
  const offer = offers.find(({ id }) => id === chosen);
  // The menu reads one object, to name it and to say what it refuses. Several are read only once they are needed.
  const first = offers.find(({ named }) => named)?.named;
  const named = offer ? offer.named : first?.ids.length === 1 ? first : undefined;
  const { value: found, error } = useNamed(named);
  const standing = useLoad(readStanding).value;
  const menu = useMemo(
    () =>
      (offer ? [offer] : offers).map((one) => {
        const items = !one.named ? own : one.named === named ? (found ?? NO_ITEMS) : NO_ITEMS;
        const subject = one.named ? resourceAt({ resource: one.named.noun }, resources) : resource;
        return { ...one, refusal: refusalFor(app, subject, one, items, standing) };
      }),
    [app, resources, resource, offer, offers, own, named, found, standing],
  );
  const onward = useMemo(() => (offer ? [] : onwardFrom(app, resource, own)), [app, resource, offer, own]);

  if (offer && !menu[0]?.refusal) {
    const items = offer.named ? found : own;
    if (!items)
      return (
        <Waiting title={offer.label} text={display.t('Loading…')} error={error} onBack={navigator.back} />
      );
    const subject = offer.named ? resourceAt({ resource: offer.named.noun }, resources) : resource;
    return (
      <LeftOut subject={subject} offer={offer} items={items}>
        {(taken) => (
          <ActionFlow
            offer={offer}
            items={offer.input ? NO_ITEMS : taken}
            initial={inputsFor(offer, location, own, taken)}
            isQuick={location.isQuick}
            onEnd={navigator.back}
          />
        )}
      </LeftOut>
    );
  }
  const [item] = rows;
  const [object] = named && found?.length === 1 ? found : [];
  const single = (one: Item, noun = resource.name) => [
    heading(titleOf(resourceAt({ resource: noun }, resources), one, display)),
    span(`  ${identityOf(resourceAt({ resource: noun }, resources), one.row, display)}`, 'muted'),
  ];
  const title =
    rows.length > 1
      ? [heading(display.t('{count} marked', { count: rows.length })), span(`  ${namesOf(rows)}`, 'muted')]
      : item && own.length > 0
        ? single(item)
        : [heading(item?.name ?? display.t(resource.title))];
  const about = object && object.id !== item?.id ? [indent(single(object, named?.noun))] : [];
  const split = menu.findIndex((one) => one.named ?? one.action.targets === 'none');
  const items = split < 0 ? [...menu, ...onward] : [...menu.slice(0, split), ...onward, ...menu.slice(split)];
  return (
    <HeadedMenu
      head={[indent(title), ...about, []]}
      items={items}
      onChoose={(one) => ('opens' in one ? navigator.replace(one.opens) : setChosen(one.id))}
    />
  );
}

export const actionScreen: Screen = {
  title: (_, { session }) => session.display.t('Actions'),
  Component: Actions,
};
