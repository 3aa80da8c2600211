import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { pagedQuery, query } from '#core/console/api/operation';
import { named, num, str, type Data } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { byName, common, toItem, type SaasItem } from '../../kit/saas';

const SORTED = { filter: '[Filter!]', sortBy: 'HierarchySortByField', sortOrder: 'SortOrder' } as const;
const IN_ORG = { ...SORTED, o365OrgId: 'UUID!' } as const;

const mailbox = { ...common, userPrincipalName: str };
const onedrive = { ...mailbox, usedStorageInBytes: num };
const site = { ...common, url: str, objectId: str };
const team = { ...common, membersCount: num };

export type M365Item = SaasItem<Data<typeof onedrive & typeof site & typeof team>>;

export const m365Orgs = pagedQuery('o365Orgs', SORTED, {
  ...named,
  status: str,
  tenantId: str,
  unprotectedUsersCount: num,
  effectiveSlaDomain: named,
});

export const LISTS = {
  O365Mailbox: pagedQuery('o365Mailboxes', IN_ORG, mailbox),
  O365Onedrive: pagedQuery('o365Onedrives', IN_ORG, onedrive),
  O365Site: pagedQuery('o365Sites', IN_ORG, site),
  O365Teams: pagedQuery('o365Teams', IN_ORG, team),
};

const path = [{ fid: str, name: str, objectType: str }];

const objects = query('hierarchyObjects', { fids: '[UUID!]!' }, [
  {
    logicalPath: path,
    physicalPath: path,
    '... on O365Mailbox': mailbox,
    '... on O365Onedrive': onedrive,
    '... on O365Site': site,
    '... on O365Teams': team,
  },
]);

export type M365Type = keyof typeof LISTS;

export async function m365ById(
  { api }: Session,
  objectType: M365Type,
  id: string,
): Promise<M365Item | undefined> {
  const found = (await api.find(objects, { fids: [id] }))?.find((object) => object.id === id);
  if (found?.objectType !== objectType) return undefined;
  const above = [...present(found.logicalPath), ...present(found.physicalPath)];
  const org = above.find((node) => node.objectType === 'O365Org');
  return toItem(found, org && { id: org.fid, name: org.name });
}

/** All of one type, in every organization. */
export async function allOfType({ api }: Session, objectType: M365Type): Promise<M365Item[]> {
  const items: M365Item[][] = [];
  for (const org of await api.all(m365Orgs, byName(undefined))) {
    if (!org.id) throw new RsctlError('failed', 'The console sent an organization without its id.');
    const rows = await api.all(LISTS[objectType], { o365OrgId: org.id, ...byName(undefined) });
    items.push(rows.map((row) => toItem(row, org)));
  }
  return items.flat();
}

export function orgIdOf({ org, name }: M365Item): string {
  if (org?.id) return org.id;
  throw new RsctlError('failed', `The console did not say which organization holds ${name}.`, {
    hint: 'Give its name in place of its id.',
  });
}
