import { RECOVERY_VERBS } from '#core/workloads/declaration/kinds';
import type { WorkloadType } from '#core/workloads/declaration/workload-type';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import { table } from './table';

const INTRODUCTION = `# Workload types

What rsctl can do with each type, by the word that \`--type\` takes. A recovery marked † rests on the API's schema alone:
no guide or SDK of the vendor shows its call. A type with no recovery gives the console's link instead.

`;

async function rowOf({ word, label, backup, recovery, files, snapshotDownloads }: WorkloadType) {
  const methods = await recovery?.load();
  const mark = (has: unknown) => (has ? 'yes' : '');
  return [
    `\`${word}\``,
    label,
    mark(backup),
    ...RECOVERY_VERBS.map((verb) => mark(methods?.[verb]) + (methods?.[verb]?.hasOnlySchema ? '†' : '')),
    mark(methods?.logRanges),
    files === 'to-cloud-storage' ? 'to a bucket' : mark(files),
    mark(snapshotDownloads),
  ];
}

export async function typesPage(): Promise<string> {
  const types = [...WORKLOAD_TYPES].sort((a, b) => a.word.localeCompare(b.word, 'en'));
  const head = ['Type', 'Name', 'backup', ...RECOVERY_VERBS, 'To a moment', 'Files', 'From an archive'];
  return INTRODUCTION + table(head, await Promise.all(types.map(rowOf)));
}
