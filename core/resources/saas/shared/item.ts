import type { Page } from '#core/console/api/paging';
import { RsctlError } from '#core/base/errors';
import type { Data } from '#core/model';
import type { Action } from '#core/model/action';
import type { FieldSpecs } from '#core/model/field';
import type { Child } from '#core/model/resource';
import { workloadPath } from '#core/navigation/inventory-areas';
import { findWorkloadType } from '#core/workloads/registry';
import { toItem, type common, type Org, type SaasItem } from '#core/workloads/kit/saas';
import type { Workload } from '#core/workloads/workload';
import { backup } from '#core/resources/data-protection/workload/backup';
import { workloadFields } from '#core/resources/data-protection/workload/fields';

export const nameFilter = { name: { type: 'text', help: 'Only names that contain this' } } as const;

/** The API lists one organization at a time, so the total is only known where there is one. */
export async function* acrossOrgs<Node extends Data<typeof common>>(
  orgs: Org[],
  pagesIn: (orgId: string) => AsyncIterable<Page<Node>>,
): AsyncGenerator<Page<SaasItem<Node>>> {
  if (orgs.length === 0) yield { rows: [], total: 0, last: true };
  for (const org of orgs) {
    if (!org.id) throw new RsctlError('partial', 'The console sent an organization without its id.');
    for await (const { rows, total, last } of pagesIn(org.id)) {
      yield {
        rows: rows.map((row) => toItem(row, org)),
        total: orgs.length === 1 ? total : undefined,
        last: last && org === orgs.at(-1),
      };
    }
  }
}

const { id, name, state, sla, slaId, slaAssignment, lastBackupAt } = workloadFields;

export const itemFields = {
  id,
  name,
  org: { label: 'Organization', value: ({ org }) => org?.name },
  orgId: { label: 'Organization ID', value: ({ org }) => org?.id },
  state,
  sla,
  slaId,
  slaAssignment,
  lastBackupAt,
} satisfies FieldSpecs<SaasItem>;

const children: Child<Workload>[] = [
  { title: 'Snapshots', resource: 'snapshot', filters: ({ id }) => ({ workload: id }) },
  { title: 'Events', resource: 'event', filters: ({ id }) => ({ workload: id, since: '30d' }) },
];

/** What every SaaS noun shares with `workload`. */
export const asWorkload = {
  room: 'saas',
  access: 'inventory' as const,
  rowRoute: ({ id, objectType }: Workload) =>
    id ? workloadPath(id, findWorkloadType(objectType)?.word) : undefined,
  notLiveAs: ({ state }: Workload) =>
    state === 'active' ? undefined : state === 'archived' ? 'removed object' : state,
  children,
} as const;

export const backupWith = (example: string): Action => ({ ...backup, examples: [example] });
