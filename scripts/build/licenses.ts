import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

/** The folders of the packages that these files belong to. */
const packagesOf = (paths: string[]) => [
  ...new Set(paths.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])),
];

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(
    await readFile(join(folder, 'package.json'), 'utf8'),
  ) as Manifest;
  const files = (await readdir(folder)).filter((file) => /^(licen[sc]e|copying|notice)/i.test(file));
  if (!license && files.length === 0) throw new Error(`${name} states no license`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  const body = texts.join('\n').trim() || 'The package holds no text of its license.';
  return `${name} ${version} (${license ?? 'see below'})\n\n${body}\n`;
}

/** The licenses of all that esbuild says it read. */
export async function licensesOf(inputs: string[]): Promise<string> {
  const notices = [...new Set(await Promise.all(packagesOf(inputs).map(noticeOf)))].sort();
  return ['rsctl is bundled with these packages.\n', ...notices].join(`\n${'-'.repeat(80)}\n\n`);
}
