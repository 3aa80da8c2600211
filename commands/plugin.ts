import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { Command } from 'commander';
import { usageError } from '#core/base/errors';
import { addGlobalOptions, type GlobalOptions } from './global-options';
import type { Runtime } from './runtime';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A relative folder on the path would run whatever lies where the user happens to stand. */
function findPlugin({ env }: Runtime, name: string): string | undefined {
  if (!/^\w[\w-]*$/.test(name)) return undefined;
  const folders = env.PATH?.split(delimiter).filter((folder) => isAbsolute(folder)) ?? [];
  return folders.map((folder) => join(folder, `rsctl-${name}`)).find(isProgram);
}

function globalsIn(argv: string[]): GlobalOptions {
  const probe = addGlobalOptions(new Command())
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  probe.parseOptions(argv);
  return probe.opts<GlobalOptions>();
}

/** Runs `rsctl-NAME` for the word at `place`, with all that follows it. Undefined where there is no such program. */
export async function runPlugin(
  runtime: Runtime,
  argv: string[],
  place: number,
): Promise<number | undefined> {
  const path = findPlugin(runtime, argv[place] ?? '');
  if (!path || !runtime.handOver) return undefined;
  const { profile, readOnly, demo, allProfiles } = globalsIn(argv);
  if (allProfiles) throw usageError('A plugin runs on one profile.');
  const env = {
    ...runtime.env,
    ...(profile !== undefined && { RSCTL_PROFILE: profile }),
    ...(readOnly && { RSCTL_READ_ONLY: '1' }),
    ...(demo && { RSCTL_DEMO: '1' }),
  };
  return runtime.handOver(path, argv.slice(place + 1), env);
}
