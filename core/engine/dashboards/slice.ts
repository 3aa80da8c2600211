import { humanize, pluralOf } from '#core/base/text';
import { timeRange } from '#core/model/input';
import { inRoom, type Resource } from '#core/model/resource';
import { viewOf } from './load';

interface SliceSpec extends Pick<Resource, 'name' | 'room' | 'summary' | 'route'> {
  title?: string;
  /** Filters of the log that are set for good, as its `list` takes them. */
  only: Record<string, unknown>;
  /** An id on the demo console. */
  example: string;
}

/** A noun for the part of the event or audit log that concerns one room. */
export function defineSlice(log: Resource, { only, example, ...identity }: SliceSpec): Resource {
  const { name, summary } = identity;
  const whole = viewOf({ resource: log });
  const kept = Object.entries(whole.filters).filter(([key]) =>
    ['status', 'severity', 'search'].includes(key),
  );
  const list: typeof whole = {
    ...whole,
    summary,
    examples: [`${name} list`, `${name} list --since 30d`, `${name} get ${example}`],
    filters: { ...timeRange('7d'), ...Object.fromEntries(kept) },
    list: (session, query) => whole.list(session, { ...query, filters: { ...query.filters, ...only } }),
  };
  return inRoom({
    ...log,
    title: humanize(pluralOf(name)),
    ...identity,
    aliases: [pluralOf(name)],
    rows: list,
    views: { list },
    actions: {},
    job: undefined,
    feed: undefined,
  });
}
