import * as z from 'zod/mini';
import { MINUTE } from '#core/base/clock';
import { isSwitchedOn } from '#core/base/host';
import { defineStore } from '#core/base/state/store';
import { loadResource } from '#core/catalog/resources';
import { findSignIn } from '#core/console/auth/sign-in';
import type { Context } from '../context';

/** From the start of the process. What is left of 300 ms is for printing and leaving. */
const PATIENCE = 190;
const FRESH_FOR = 5 * MINUTE;
const MOST_OFFERED = 200;
const MOST_KEPT = 50_000;

const schema = z.object({
  lists: z.record(z.string(), z.object({ at: z.number(), names: z.array(z.string()) })),
});

const store = defineStore<z.infer<typeof schema>>({
  name: 'names',
  folder: 'cache',
  version: 1,
  schema,
  empty: () => ({ lists: {} }),
});

async function keyOf({ host, options }: Context, noun: string): Promise<string> {
  if (options.demo || isSwitchedOn(host.env.RSCTL_DEMO)) return `DEMO ${noun}`;
  const { grant, org, profile } = await findSignIn(host, options.profile);
  return [grant.origin, profile, org?.id, noun].join(' ');
}

async function readNames(
  context: Context,
  noun: string,
  limit: number,
  typed?: string,
  signal?: AbortSignal,
) {
  const [session, resource, { readList }, { itemOf }] = await Promise.all([
    context.openSession({ notify: () => {} }, signal),
    loadResource(noun),
    import('#core/engine/read/listing'),
    import('#core/engine/read/lookup'),
  ]);
  const names = new Set<string>();
  const view = resource.views.list;
  if (view?.kind !== 'list') return [];
  const filters = typed && view.filters.name ? { name: typed } : {};
  for await (const { rows } of readList(session, view, { filters, limit, fields: ['name'] }))
    for (const row of rows) names.add(itemOf(view, row).name);
  return [...names];
}

export async function refreshNames(context: Context, noun: string): Promise<void> {
  const key = await keyOf(context, noun);
  const keep = (names?: string[]) =>
    store.update(context.host, ({ lists }) => ({
      lists: { ...lists, [key]: { at: context.host.clock.ticks(), names: names ?? lists[key]?.names ?? [] } },
    }));
  // Marked first, so that each further key does not start another.
  await keep();
  await keep(await readNames(context, noun, MOST_KEPT));
}

/** The names that were kept, or else what the console says in time. Stale ones are fetched again in the background. */
export async function namesOf(context: Context, noun: string, typed: string): Promise<string[]> {
  const { host, runtime, options } = context;
  const kept = (await store.peek(host)).lists[await keyOf(context, noun)];
  const known = kept?.names.filter((name) => name.startsWith(typed)).slice(0, MOST_OFFERED) ?? [];
  if (!kept || host.clock.ticks() - kept.at > FRESH_FOR) {
    const account = [
      ...(options.demo ? ['--demo'] : []),
      ...(options.profile ? [`--profile=${options.profile}`] : []),
    ];
    context.defer(async () => runtime.inBackground?.(['__complete', '__names', noun, ...account]));
  }
  if (known.length > 0) return known;
  const signal = AbortSignal.timeout(
    runtime.uptime ? Math.max(1, Math.round(PATIENCE - runtime.uptime())) : MINUTE,
  );
  return Promise.race([
    readNames(context, noun, MOST_OFFERED, typed, signal).catch(() => []),
    new Promise<string[]>((resolve) => signal.addEventListener('abort', () => resolve([]))),
  ]);
}
