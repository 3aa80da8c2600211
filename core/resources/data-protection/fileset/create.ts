import { usageError } from '#core/base/errors';
import { change, mutation, str, type Item, type Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import type { Host } from '../host/queries';
import { filesetOn } from './read';
import { assertFits, type Template } from './templates';

const createFilesets = mutation(
  'bulkCreateFilesets',
  { input: 'BulkCreateFilesetsInput!' },
  { data: [{ filesetSummary: { templateId: str } }] },
);

export async function creation(
  session: Session,
  host: Host,
  template: Item<Template>,
): Promise<PlannedChange> {
  const hostId = host.id ?? '';
  if (!host.osType) throw usageError(`${host.name} has no known operating system, so no template fits it.`);
  assertFits(template, { ...host, isWindows: host.osType === 'WINDOWS' });
  if (await filesetOn(session, hostId, template.id)) return { unchanged: `It has ${template.name} already.` };
  return change(
    createFilesets,
    { input: { clusterUuid: host.cluster?.id, definitions: [{ hostId, templateId: template.id }] } },
    {
      summary: `Give ${host.name} the fileset ${template.name}`,
      facts: { Includes: template.row.includes?.join(', ') },
      verify: {
        // The reply may hold only the cluster's own id for it.
        async shows(after) {
          const added = await filesetOn(after, hostId, template.id);
          return added !== undefined && { data: { filesetId: added.id ?? null } };
        },
        lookWith: `fileset list --host ${hostId}`,
        tries: 30,
        notYet: 'Requested, but not shown yet.',
      },
    },
  );
}
