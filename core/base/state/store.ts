import { readFileSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseJson } from '../json';
import { codeOf, messageOf, RsctlError } from '../errors';
import { withFileLock } from '../files/lock';
import type { Host } from '../host';
import { folderFor } from './folders';
import { checkStored, type FileFormat } from './format';

export interface StoreSpec<T extends object> extends FileFormat {
  /** The file's name, without `.json`. */
  name: string;
  folder: Parameters<typeof folderFor>[0];
  empty(): T;
}

export interface Store<T> {
  path(host: Host): string | undefined;
  read(host: Host): Promise<T>;
  /**
   * `read` without conf, for what any command may need before its work. conf takes as long to load as Node to start,
   * and repeats the first Ctrl-C, which would end a command before it has said what it left running.
   */
  peek(host: Host): Promise<T>;
  /** Reads, changes and writes while other processes wait. Returning the same object writes nothing. */
  update(host: Host, change: (content: T) => T | Promise<T>): Promise<T>;
}

/** A stored file that cannot be understood. It is never written over. */
export class DamagedFileError extends RsctlError {
  constructor(
    path: string,
    problem: string,
    hint = 'It was left as it is. Repair it, or move it away to start afresh.',
  ) {
    super('usage', `Cannot use ${path}: ${problem}.`, { hint });
  }
}

/** Refuses a file that is damaged, or that a newer rsctl wrote. */
export function parseStored<T>(format: FileFormat, path: string, text: string): T {
  const checked = checkStored<T>(format, parseJson(text));
  if ('content' in checked) return checked.content;
  throw new DamagedFileError(path, checked.problem, checked.isNewer && 'Upgrade rsctl.');
}

/** What is left of a BOM or another encoding, which an editor may have saved, in text that was read as UTF-8. */
const MISREAD = /[\0\ufeff\ufffd]/;
const decoder = () => import('../files/decode');

async function readText(path: string): Promise<string> {
  const text = await readFile(path, 'utf8');
  return MISREAD.test(text) ? (await decoder()).decodeText(await readFile(path)) : text;
}

async function openConf<T extends object>(spec: StoreSpec<T>, path: string) {
  const [{ default: Conf }, { decodeText }] = await Promise.all([import('conf'), decoder()]);
  return new Conf<Record<string, unknown>>({
    cwd: dirname(path),
    configName: spec.name,
    configFileMode: 0o600,
    accessPropertiesByDotNotation: false,
    serialize: (content) => JSON.stringify({ version: spec.version, ...content }, null, '\t'),
    deserialize: (text) =>
      parseStored(spec, path, MISREAD.test(text) ? decodeText(readFileSync(path)) : text),
  });
}

/** A JSON file of rsctl's own: private, versioned and written atomically. */
export function defineStore<T extends object>(spec: StoreSpec<T>): Store<T> {
  const pathOf = (host: Host) => {
    const folder = folderFor(spec.folder, host);
    return folder && join(folder, `${spec.name}.json`);
  };

  async function load(host: Host, reader: (path: string) => Promise<T>): Promise<T> {
    const path = pathOf(host);
    if (!path) return spec.empty();
    try {
      return await reader(path);
    } catch (error) {
      if (!codeOf(error) || error instanceof RsctlError) throw error;
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return spec.empty();
      throw new DamagedFileError(path, messageOf(error), 'Check who owns it, and its permissions.');
    }
  }

  const read = (host: Host) =>
    load(host, async (path) => {
      // conf would make the folder of a missing file, and not as a private one.
      await stat(path);
      const { store } = await openConf(spec, path);
      return Object.keys(store).length > 0 ? ({ ...store } as T) : spec.empty();
    });

  return {
    path: pathOf,
    read,
    peek: (host) => load(host, async (path) => parseStored(spec, path, await readText(path))),
    async update(host, change) {
      const path = pathOf(host);
      const hint = 'Set RSCTL_CONFIG_DIR to a folder that you can write to.';
      if (!path) throw new RsctlError('failed', `There is no home folder to keep ${spec.name} in.`, { hint });
      try {
        return await withFileLock(path, async () => {
          const before = await read(host);
          const after = await change(before);
          if (after !== before) (await openConf(spec, path)).store = after as Record<string, unknown>;
          return after;
        });
      } catch (error) {
        if (error instanceof RsctlError || !codeOf(error)) throw error;
        throw new RsctlError('failed', `Cannot write ${path}: ${messageOf(error)}`, { hint, cause: error });
      }
    },
  };
}
