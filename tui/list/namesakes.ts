import { distinguishingFields } from '#core/engine/read/lookup';
import { cellOf } from '#core/engine/show/cells';
import type { Item } from '#core/model/input';
import { listOf } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import type { App } from '#tui/app/app';

/** For rows of one name, the words that tell each from the others. */
export type Telling = (namesakes: readonly Item[]) => string[];

const ID_START = 8;

/** By the field that tells most of them apart, such as the cluster. Undefined for a list that is not read by name. */
export function telling({ resources, session }: App, view: ListView): Telling | undefined {
  const resource = resources.find((one) => listOf(one) === view);
  if (!resource?.distinguishBy || view.columns.find((key) => key !== 'id') !== 'name') return undefined;
  const fields = distinguishingFields(resource);
  return (items) => {
    const ways = fields.map((field) => items.map(({ row }) => cellOf(field, row, session.display).text));
    const [best = []] = ways.toSorted((a, b) => new Set(b).size - new Set(a).size);
    return new Set(best).size > 1 ? best : items.map(({ id }) => id.slice(0, ID_START));
  };
}
