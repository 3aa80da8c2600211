import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseJson } from '../json';
import { isRecord } from '../collections';
import { codeOf, messageOf, RsctlError } from '../errors';
import { decodeText } from '../files/decode';
import { withFileLock } from '../files/lock';
import type { Host } from '../host';
import { folderFor } from './folders';

export interface StoreSpec<T extends object> {
  /** The file's name, without `.json`. */
  name: string;
  folder: Parameters<typeof folderFor>[0];
  /** Raise it only together with a `parse` that still reads every earlier one. */
  version: number;
  empty(): T;
  /** Undefined where the content is not what this file holds. Keep keys that you do not know. */
  parse(content: Record<string, unknown>, version: number): T | undefined;
}

export interface Store<T> {
  path(host: Host): string | undefined;
  /** Takes no lock and does not load conf, since ordinary commands read on every run. */
  read(host: Host): Promise<T>;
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

async function readStored<T extends object>(spec: StoreSpec<T>, path: string | undefined): Promise<T> {
  if (path === undefined) return spec.empty();
  const bytes = await readFile(path).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw new DamagedFileError(path, messageOf(error), 'Check who owns it, and its permissions.');
  });
  if (!bytes) return spec.empty();
  const json = parseJson(decodeText(bytes));
  if (!isRecord(json)) throw new DamagedFileError(path, 'it is damaged (not a JSON object)');
  const { version, ...content } = json;
  if (typeof version !== 'number') throw new DamagedFileError(path, 'it is damaged (no format version)');
  if (version > spec.version) throw new DamagedFileError(path, 'a newer rsctl wrote it', 'Upgrade rsctl.');
  const parsed = spec.parse(content, version);
  if (!parsed) throw new DamagedFileError(path, 'it is damaged (unexpected content)');
  return parsed;
}

/** A JSON file of rsctl's own: private, versioned and written atomically. */
export function defineStore<T extends object>(spec: StoreSpec<T>): Store<T> {
  const pathOf = (host: Host) => {
    const folder = folderFor(spec.folder, host);
    return folder && join(folder, `${spec.name}.json`);
  };
  const save = async (path: string, content: T) => {
    const { default: Conf } = await import('conf');
    const file = new Conf({
      cwd: dirname(path),
      configName: spec.name,
      configFileMode: 0o600,
      accessPropertiesByDotNotation: false,
      deserialize: () => ({}),
    });
    file.store = { version: spec.version, ...content };
  };
  return {
    path: pathOf,
    read: (host) => readStored(spec, pathOf(host)),
    async update(host, change) {
      const path = pathOf(host);
      const hint = 'Set RSCTL_CONFIG_DIR to a folder that you can write to.';
      if (!path) throw new RsctlError('failed', `There is no home folder to keep ${spec.name} in.`, { hint });
      try {
        return await withFileLock(path, async () => {
          const before = await readStored(spec, path);
          const after = await change(before);
          if (after !== before) await save(path, after);
          return after;
        });
      } catch (error) {
        if (error instanceof RsctlError || !codeOf(error)) throw error;
        throw new RsctlError('failed', `Cannot write ${path}: ${messageOf(error)}`, { hint, cause: error });
      }
    },
  };
}
