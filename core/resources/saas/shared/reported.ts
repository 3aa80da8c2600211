import { defineResource, mapPages, type InputOf } from '#core/model';
import { reportedWorkloads } from '#core/workloads/queries';
import { toWorkload, workloadById, type Workload } from '#core/workloads/workload';
import { workloadFields } from '#core/resources/data-protection/workload/fields';
import { NO_RESTORE_API, restoreInBrowser } from './hand-off';
import { asWorkload, backupWith, nameFilter } from './item';

const { id, name, type, state, location, sla, slaId, compliance, lastBackupAt } = workloadFields;
const { snapshots, sizeBytes, reportedAt } = workloadFields;

interface Spec {
  name: string;
  summary: string;
  objectTypes: InputOf<'ObjectTypeEnum'>[];
  /** A name on the demo console. */
  example: string;
}

/** A noun for objects that the API has no type for, and so are only in the reporting copy. */
export const defineReported = ({ objectTypes, example, ...identity }: Spec) =>
  defineResource<Workload>()({
    ...asWorkload,
    ...identity,
    route: 'saas/apps/all',
    examples: [
      `${identity.name} list`,
      `${identity.name} get "${example}"`,
      `${identity.name} restore "${example}"  # exits 2, and says where to do it`,
    ],
    filters: nameFilter,
    list: ({ api }, { filters }) =>
      mapPages(
        api.pages(reportedWorkloads, {
          filter: { objectType: objectTypes, searchTerm: filters.name },
          sortBy: 'Name',
          sortOrder: 'ASC',
        }),
        (rows) => rows.map((row) => toWorkload(row)),
      ),
    async get(session, id) {
      const found = await workloadById(session, id);
      return objectTypes.some((type) => type === found?.objectType) ? found : undefined;
    },
    distinguishBy: ['location', 'type'],
    fields: {
      id,
      name,
      type,
      state,
      location,
      sla,
      slaId,
      compliance,
      lastBackupAt,
      snapshots,
      sizeBytes,
      reportedAt,
    },
    columns: ['name', 'compliance', 'lastBackupAt', 'sla', 'location', 'type', 'snapshots'],
    actions: {
      backup: backupWith(`${identity.name} backup "${example}"`),
      restore: restoreInBrowser(NO_RESTORE_API),
    },
  });
