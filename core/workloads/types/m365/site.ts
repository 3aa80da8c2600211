import { chooseOne } from '#core/base/choose';
import { RsctlError, usageError } from '#core/base/errors';
import { pagedQuery, type InputOf } from '#core/console/api/operation';
import { bool, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { orgIdOf, type M365Item } from './objects';
import type { Restore } from './restore';

const SITE = 'SHAREPOINT_SITE' as const;

const PART_TYPES = new Map<unknown, InputOf<'SnappableType'>>([
  ['SITE', SITE],
  ['LIBRARY', 'SHAREPOINT_DRIVE'],
  ['LIST', 'SHAREPOINT_LIST'],
]);

const siteSearch = pagedQuery(
  'sharepointSiteSearch',
  { siteFid: 'UUID!', orgId: 'UUID!', sharepointSiteSearchFilter: 'SharePointSearchFilter' },
  {
    fid: str,
    sharepointId: str,
    name: str,
    objectType: str,
    modifiedTime: str,
    snapshotId: str,
    '... on O365FullSpDescendant': {
      o365QuarantineInfo: { isQuarantined: bool, containsQuarantinedFiles: bool },
    },
  },
);

/** The libraries, lists and subsites of all its snapshots. */
export async function readParts({ api }: Session, site: M365Item) {
  const sharepointSiteSearchFilter = { searchObjectFilter: { searchObjectType: 'ALL' } } as const;
  const rows = await api.all(siteSearch, {
    siteFid: site.id,
    orgId: orgIdOf(site),
    sharepointSiteSearchFilter,
  });
  return rows.flatMap((row) => {
    const type = PART_TYPES.get(row.objectType);
    return type ? [{ ...row, id: row.fid, type }] : [];
  });
}

export type SitePart = Awaited<ReturnType<typeof readParts>>[number];

export async function choosePart({ session, source, allowQuarantined }: Restore, text: string) {
  const part = chooseOne('library, list or subsite', text, await readParts(session, source), {
    flag: '--item',
  });
  const { isQuarantined, containsQuarantinedFiles } = part.o365QuarantineInfo ?? {};
  if (!isQuarantined && !containsQuarantinedFiles) return { ...part, warnings: [] };
  const warning = `${part.name} holds quarantined files, which may hold malware.`;
  if (!allowQuarantined) throw usageError(warning, 'Choose another, or add --allow-quarantined.');
  return { ...part, warnings: [warning] };
}

/** With a name, the site or its part is made anew below the destination. */
export async function planSite(
  restore: Restore,
  name?: string,
  part?: Awaited<ReturnType<typeof choosePart>>,
) {
  const { source: site, snapshot, snapshotNumber, destination, request } = restore;
  const objectName = part?.name ?? site.name;
  const objectSharepointId = part ? part.sharepointId : site.own.objectId;
  if (!objectSharepointId)
    throw new RsctlError('failed', `The console did not give the SharePoint id of ${objectName}.`);
  const objectType = part?.type ?? SITE;
  const sharePointFullRestoreConfig = {
    shouldCreateNewObject: Boolean(name),
    ...(name && { newObjectName: name, newObjectType: objectType }),
    targetObjectUuid: destination.id,
    targetObjectType: SITE,
    spObjectToRestore: {
      objectId: part?.id,
      objectName,
      objectSharepointId,
      objectType,
      snapshotId: snapshot.id,
      snapshotNum: await snapshotNumber(),
    },
  };
  const what = part ? objectName : 'Everything';
  const items = name ? `${what}, as ${objectType === SITE ? 'the subsite ' : ''}${name}` : what;
  return request(SITE, { sharePointFullRestoreConfig }, items, part?.warnings);
}
