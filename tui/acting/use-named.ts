import { useCallback } from 'react';
import { mapLimited } from '#core/base/collections';
import type { Session } from '#core/console/session';
import { itemOf, lookup } from '#core/engine/read/lookup';
import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { resourceAt } from '#tui/navigation/location';
import type { Named } from './named';
import { MOST_MARKS } from './offers';

const AT_ONCE = 4;

async function readItems(session: Session, resource: Resource, ids: string[]): Promise<Item[]> {
  const rows = ids.length > 1 ? await resource.getMany?.(session, ids) : undefined;
  const found = new Map(rows?.map((row) => itemOf(resource.rows, row)).map((item) => [item.id, item]));
  // One that is gone fails the whole, so that none is left out in silence.
  return mapLimited(ids, AT_ONCE, async (id) => found.get(id) ?? lookup(session, resource, id));
}

/** The objects themselves. `named` must keep its identity between renders. */
export function useNamed(named: Named | undefined) {
  const { resources } = useApp();
  return useLoad(
    useCallback(
      async (session: Session) => {
        if (!named) return [];
        // Too many for any action, which says so.
        if (named.ids.length > MOST_MARKS) return named.ids.map((id) => ({ id, name: id, row: undefined }));
        const resource = resourceAt({ resource: named.noun }, resources);
        return readItems(session, named.widen?.(resource) ?? resource, named.ids);
      },
      [named, resources],
    ),
  );
}
