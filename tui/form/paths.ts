import { readdir } from 'node:fs/promises';
import { messageOf, usageError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import type { Suggest } from '#core/model/form';

/** The folders and files of this machine, from the working folder on. */
export const suggestPath: Suggest = async ({ host }, { start }) => {
  const entries = await readdir(resolvePath(host, start), { withFileTypes: true }).catch((error: unknown) => {
    throw usageError(messageOf(error));
  });
  const named = (isFolder: boolean) =>
    entries
      .filter((entry) => entry.isDirectory() === isFolder)
      .map(({ name }) => name)
      .sort();
  // A bare name could read as standard input or as the home folder.
  const pathOf = (name: string) => (start || (/^[-~]/.test(name) ? './' : '')) + name;
  return [
    ...['..', ...named(true)].map((name) => ({
      label: `${name}/`,
      text: `${pathOf(name)}/`,
      isPartial: true,
    })),
    ...named(false).map((name) => ({ label: name, text: pathOf(name) })),
  ];
};
