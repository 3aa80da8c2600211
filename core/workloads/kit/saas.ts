import { present } from '#core/base/collections';
import { bool, named, str, type Data } from '#core/console/api/shape';
import { toWorkload, type Workload } from '../declaration/workload';

/** What every SaaS object of the hierarchy has. */
export const common = {
  ...named,
  objectType: str,
  isRelic: bool,
  slaAssignment: str,
  effectiveSlaDomain: named,
  newestSnapshot: { date: str },
};

export type Org = Data<typeof named>;

/** A workload, with the organization that holds it and the fields of its own type. */
export type SaasItem<Own = unknown> = Workload & { org: Org | undefined; own: Own };

export const toItem = <Node extends Data<typeof common>>(own: Node, org?: Org): SaasItem<Node> => ({
  ...toWorkload({ objectState: own.isRelic ? 'RELIC' : 'ACTIVE' }, own),
  org,
  own,
});

export const byName = (name: string | undefined) =>
  ({
    filter: present([name !== undefined && { field: 'NAME', texts: [name] }]),
    sortBy: 'NAME',
    sortOrder: 'ASC',
  }) as const;
