import { RsctlError, usageError } from '#core/base/errors';
import { change, defineAction, flow, mutation, noun, num, type Session } from '#core/model';
import type { Stage } from '#core/model/action';
import { toWorkload } from '#core/workloads/workload';
import { assignment } from '../fileset/assign';
import { showsAll } from '../shared/edits';
import type { Sla } from '../sla';
import { slaFitting } from '../sla/assign';
import { protectionWarnings } from '../sla/warnings';
import { filesetOf, protocol, refuses, shareById, type Share } from './read';

const createFileset = mutation(
  'bulkCreateNasFilesets',
  { input: 'BulkCreateNasFilesetsInput!' },
  { filesetDetails: [{ snapshotCount: num }] },
);

export const protect = defineAction<Share>()({
  summary: 'Give shares a fileset and protect it, leaving out what is already done',
  examples: ['nas-share protect /export/design --sla Gold --exclude /tmp --yes'],
  risk: 'reversible',
  access: 'dataSourceSetup',
  inputs: {
    sla: {
      type: 'reference',
      to: noun<Sla>('sla'),
      required: true,
      headers: ['SLA Domain'],
      help: 'The SLA domain',
    },
    include: {
      type: 'text',
      many: true,
      replaces: true,
      help: 'A path or pattern to back up; everything by default',
    },
    exclude: { type: 'text', many: true, replaces: true, help: 'A path or pattern to leave out' },
  },
  refuses,
  async plan(session, { id: shareId, name, cluster, shareType }, { sla, include, exclude }) {
    const id = shareId ?? '';
    const filesetNow = async (reading: Session) => filesetOf(await shareById(reading, id));
    const filesetTemplate = {
      name: name ?? '',
      includes: include ?? ['**'],
      excludes: exclude,
      shareType: `FILESET_TEMPLATE_CREATE_SHARE_TYPE_${protocol.parse(shareType ?? '')}`,
      isCreatedByPolarisNas: true,
    } as const;
    const creating: Stage = {
      summary: 'Give it a fileset',
      async plan(planning) {
        const had = await filesetNow(planning);
        if (
          had &&
          showsAll([
            [include, had.pathsIncluded],
            [exclude, had.pathsExcluded],
          ])
        )
          return { unchanged: 'It has a fileset.' };
        if (had)
          throw usageError(
            `${name} already has a fileset with other paths.`,
            'Leave out --include and --exclude to protect that one.',
          );
        return change(
          createFileset,
          { input: { bulkRequest: { nasShareIds: [id], filesetTemplate } } },
          {
            summary: `Give ${name} a fileset`,
            facts: { Includes: include?.join(', ') ?? 'everything', Excludes: exclude?.join(', ') },
            verify: {
              shows: async (after) => (await filesetNow(after)) !== undefined,
              lookWith: `nas-share get ${id}`,
              tries: 30,
              notYet: 'Requested, but not shown yet.',
            },
          },
        );
      },
    };
    const assigning: Stage = {
      summary: `Assign ${sla.name}`,
      async plan(planning) {
        const fileset = await filesetNow(planning);
        if (!fileset) throw new RsctlError('failed', `The console does not list the fileset of ${name}.`);
        return assignment(fileset, sla, { shareId: id }, filesetNow);
      },
    };
    const workload = toWorkload({ name, cluster, objectType: 'NAS_FILESET' }, {});
    const warnings = protectionWarnings(await slaFitting(session, sla, workload), workload);
    return flow(
      session,
      {
        summary: `Protect ${name} with ${sla.name}`,
        warnings,
        risk: warnings.length > 0 ? 'disruptive' : undefined,
      },
      [creating, assigning],
    );
  },
});
