import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { named, num, pagedQuery, query, str, type Data, type Item, type Session } from '#core/model';
import { acrossOrgs, asWorkload, byName, common, nameFilter, toItem, type SaasItem } from './item';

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

const LISTS = {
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

interface Filters {
  name?: string;
  org?: Item;
}

/** The list and lookup of one type of Microsoft 365 object. */
export function inM365(objectType: keyof typeof LISTS) {
  return {
    ...asWorkload,
    filters: { ...nameFilter, org: { type: 'reference', to: 'm365-org', help: 'Only in this organization' } },
    narrowBy: ['org'],
    async *list({ api }: Session, { filters: { name, org } }: { filters: Filters }) {
      const orgs = org ? [org] : await api.all(m365Orgs, byName(undefined));
      yield* acrossOrgs<M365Item['own']>(orgs, (o365OrgId) =>
        api.pages(LISTS[objectType], { o365OrgId, ...byName(name) }),
      );
    },
    async get({ api }: Session, id: string): Promise<M365Item | undefined> {
      const found = (await api.find(objects, { fids: [id] }))?.find((object) => object.id === id);
      if (found?.objectType !== objectType) return undefined;
      const above = [...present(found.logicalPath), ...present(found.physicalPath)];
      const org = above.find((node) => node.objectType === 'O365Org');
      return toItem(found, org && { id: org.fid, name: org.name });
    },
  } as const;
}

export function orgIdOf({ org, name }: M365Item): string {
  if (org?.id) return org.id;
  throw new RsctlError('failed', `The console did not say which organization holds ${name}.`, {
    hint: 'Give its name in place of its id.',
  });
}

export const address = ({ own }: M365Item) => own.userPrincipalName;
