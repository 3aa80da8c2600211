import { present, uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  bool,
  defineEnum,
  named,
  noun,
  num,
  pagedQuery,
  query,
  str,
  type Data,
  type Item,
  type Session,
} from '#core/model';
import { operatingSystem } from '../host/register';

const template = {
  ...named,
  cluster: named,
  osType: str,
  shareType: str,
  includes: [str],
  excludes: [str],
  exceptions: [str],
  preBackupScript: str,
  postBackupScript: str,
  backupScriptErrorHandling: str,
  allowBackupNetworkMounts: bool,
  allowBackupHiddenFoldersInNetworkMounts: bool,
  numWorkloadDescendants: num,
  isReplica: bool,
};

export type Template = Data<typeof template>;

export const TEMPLATE = noun<Template>('fileset-template');

export const templateById = query('filesetTemplate', { fid: 'UUID!' }, template);
const templatesOfRoot = pagedQuery(
  'filesetTemplates',
  { hostRoot: 'HostRoot!', filter: '[Filter!]' },
  template,
);

const WINDOWS = 'HOST_REGISTER_OS_TYPE_WINDOWS';
const unixes = operatingSystem.keys.filter((key) => key !== WINDOWS);

/** It takes a host's operating system too, by which a template's name is narrowed. */
export const family = defineEnum('template family', {
  UNIX: { label: 'Unix', also: unixes.flatMap((key) => [key, operatingSystem.describe(key).label]) },
  WINDOWS: { label: 'Windows', also: [WINDOWS] },
  NFS: { label: 'NFS' },
  SMB: { label: 'SMB' },
});

type Family = (typeof family.keys)[number];

const ROOTS = {
  UNIX: 'LINUX_HOST_ROOT',
  WINDOWS: 'WINDOWS_HOST_ROOT',
  NFS: 'NAS_HOST_ROOT',
  SMB: 'NAS_HOST_ROOT',
} as const;

export function familyOf({ osType, shareType }: Template): Family {
  if (shareType === 'NFS' || shareType === 'SMB') return shareType;
  return osType === 'WINDOWS' ? 'WINDOWS' : 'UNIX';
}

export async function readTemplates(
  { api }: Session,
  { name, clusterIds, os }: { name?: string; clusterIds?: string[]; os?: Family },
) {
  const filter = present([
    name !== undefined && { field: 'NAME', texts: [name] },
    clusterIds && { field: 'CLUSTER_ID', texts: clusterIds },
  ]);
  const roots = os ? [ROOTS[os]] : [...new Set(Object.values(ROOTS))];
  const lists = await Promise.all(roots.map((hostRoot) => api.all(templatesOfRoot, { hostRoot, filter })));
  return uniqueBy(lists.flat(), ({ id }) => id).filter((one) => !os || familyOf(one) === os);
}

export function assertFits(
  { name, row }: Item<Template>,
  host: { name?: string | null; cluster?: Template['cluster']; isWindows: boolean },
): void {
  if (row.cluster?.id !== host.cluster?.id)
    throw usageError(
      `The template ${name} is on ${row.cluster?.name}, and ${host.name} on ${host.cluster?.name}.`,
    );
  if (familyOf(row) !== (host.isWindows ? 'WINDOWS' : 'UNIX'))
    throw usageError(
      `The template ${name} is for ${family.describe(familyOf(row)).label}, which ${host.name} is not.`,
    );
}
