import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '#core/base/collections';
import { vmDiskId } from '../../../../src/demo/estate/vm-settings';

const FOLDER = join(import.meta.dirname, '../types');

/**
 * Each `types/<type>.cases.ts` exports a list with one case for each recovery: the type's `word`, a demo `target`, the
 * `verb`, the flags that it `needs`, and perhaps an `input` file's content. `expected` gives the mutation's `root`, its
 * whole `input` with only those flags, and under `flags` what each further flag changes in it. A flag that
 * leads to another call gives `{ instead: { root, input } }`.
 */
export async function allCases() {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.cases.ts'));
  const modules = await Promise.all(files.map((file) => import(join(FOLDER, file))));
  return modules.flatMap((module) => module.default);
}

const isPlain = (value) => isRecord(value) && !('asymmetricMatch' in value);

export const merged = (base, difference) =>
  isPlain(base) && isPlain(difference)
    ? {
        ...base,
        ...Object.fromEntries(
          Object.entries(difference).map(([key, value]) => [key, merged(base[key], value)]),
        ),
      }
    : difference;

/** The four switches of a VM's copy, given where each lands. Left out, it is off and on the network. */
export const switches = (power, isolation) => ({
  '--power-on': power(true),
  '--no-power-on': power(false),
  '--network': isolation(false),
  '--no-network': isolation(true),
});

/** The flags of a disk mount onto the workload itself, given its mutation and its config for some disks or all. */
export function diskFlags({ workload, snapshot }, root, config, second) {
  const [os, data] = [0, 1].map((index) => vmDiskId(workload, index));
  const sent = (...disks) => ({ instead: { root, input: { id: snapshot.id, config: config(disks) } } });
  return {
    [`--attach-to ${workload.id}`]: sent(os, data),
    [`--attach-to ${workload.name} --item ${second}`]: sent(data),
  };
}
