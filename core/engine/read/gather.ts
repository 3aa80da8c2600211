import { setImmediate } from 'node:timers/promises';
import { RsctlError } from '#core/base/errors';
import type { Api } from '#core/console/api/api';
import { query } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';

const IDS_AT_ONCE = 500;

interface Gathering<T> {
  open?: { ids: string[]; found: Promise<Map<string, T>> };
  last?: Promise<unknown>;
  known: Map<string, Promise<T | undefined>>;
}

/** Reads by id, where the reads that one session makes at one moment share a request. A plan reads each id once. */
export function gathered<T>(readMany: (api: Api, ids: string[]) => Promise<Map<string, T>>) {
  const gatherings = new WeakMap<Api, Gathering<T>>();
  return (api: Api, id: string): Promise<T | undefined> => {
    const gathering: Gathering<T> = gatherings.get(api) ?? { known: new Map() };
    gatherings.set(api, gathering);
    const known = gathering.known.get(id);
    if (known) return known;
    if (!gathering.open || gathering.open.ids.length >= IDS_AT_ONCE) {
      const ids: string[] = [];
      const found = Promise.allSettled([gathering.last, setImmediate()]).then(() => {
        if (gathering.open?.ids === ids) gathering.open = undefined;
        return readMany(api, ids);
      });
      gathering.last = found;
      gathering.open = { ids, found };
    }
    gathering.open.ids.push(id);
    const value = gathering.open.found.then((all) => all.get(id));
    if (api.isPlanning) gathering.known.set(id, value);
    return value;
  };
}

/** Gathered reads of objects of the hierarchy. One that the console leaves out is an error. */
export function objectReader<S extends object>(shape: S) {
  const selected = { ...(shape as object), id: str };
  const one = query('hierarchyObject', { fid: 'UUID!' }, selected);
  const many = query('hierarchyObjects', { fids: '[UUID!]!' }, [selected]);
  const read = gathered<unknown>(async (api, fids) => {
    const [fid = '', another] = fids;
    if (!another) return new Map([[fid, await api.send(one, { fid })]]);
    return new Map((await api.send(many, { fids }))?.map((object) => [object.id ?? '', object]));
  });
  const readOne = async (api: Api, id: string): Promise<unknown> => {
    const object = await read(api, id);
    if (!object) throw new RsctlError('failed', `The console's inventory says nothing of ${id}.`);
    return object;
  };
  return readOne as (api: Api, id: string) => Promise<Data<S>>;
}
