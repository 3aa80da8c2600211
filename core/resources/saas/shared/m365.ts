import type { Item, Session } from '#core/model';
import { byName } from '#core/workloads/kit/saas';
import { LISTS, m365ById, m365Orgs, type M365Item, type M365Type } from '#core/workloads/types/m365/objects';
import { acrossOrgs, asWorkload, nameFilter } from './item';

interface Filters {
  name?: string;
  org?: Item;
}

/** The list and lookup of one type of Microsoft 365 object. */
export function inM365(objectType: M365Type) {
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
    get: (session: Session, id: string) => m365ById(session, objectType, id),
  } as const;
}

export const address = ({ own }: M365Item) => own.userPrincipalName;
