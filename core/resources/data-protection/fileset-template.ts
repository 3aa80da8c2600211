import { sameName } from '#core/base/choose';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import {
  bool,
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  str,
} from '#core/model';
import { workloadScope } from '#core/workloads/filters';
import { asksUnreadable, content, definitionOf, factsOf, matches, optionsOf } from './fileset/content';
import { family, familyOf, readTemplates, templateById, type Template } from './fileset/templates';
import { assertSomeChange, deletingSnapshots, showsAll, snapshotsFact } from './shared/edits';

const create = mutation(
  'bulkCreateFilesetTemplates',
  { input: 'BulkCreateFilesetTemplatesInput!' },
  { data: [{ id: str }] },
);
const update = mutation(
  'bulkUpdateFilesetTemplate',
  { input: 'BulkUpdateFilesetTemplateInput!' },
  { __typename: str },
);
const remove = mutation(
  'bulkDeleteFilesetTemplate',
  { input: 'BulkDeleteFilesetTemplateInput!' },
  { success: bool },
);

const TYPES = {
  UNIX: { operatingSystemType: 'FILESET_TEMPLATE_CREATE_OPERATING_SYSTEM_TYPE_UNIX_LIKE' },
  WINDOWS: { operatingSystemType: 'FILESET_TEMPLATE_CREATE_OPERATING_SYSTEM_TYPE_WINDOWS' },
  NFS: { shareType: 'FILESET_TEMPLATE_CREATE_SHARE_TYPE_NFS' },
  SMB: { shareType: 'FILESET_TEMPLATE_CREATE_SHARE_TYPE_SMB' },
} as const;

const changing = {
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  refuses: ({ isReplica }: Template) => (isReplica ? 'it is a replica. Use its primary.' : undefined),
} as const;

export default defineResource<Template>()({
  name: 'fileset-template',
  room: 'data-protection',
  route: 'inventory_hierarchy/hosts_filesets/unix_like/hosts',
  summary: 'The paths and scripts from which filesets are made',
  examples: ['fileset-template list', 'fileset-template get web-roots'],
  access: 'inventory',

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    cluster: workloadScope.cluster,
    os: { type: 'choice', of: family, help: 'Only for this kind of host or share' },
  },
  list: (session, { filters: { name, cluster, os } }) =>
    readTemplates(session, { name, clusterIds: idsOf(cluster), os }),
  get: ({ api }, fid) => api.find(templateById, { fid }),
  narrowBy: ['cluster', 'os'],
  distinguishBy: ['cluster', 'os'],
  notLiveAs: (row) => (row.isReplica ? 'replica' : undefined),

  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    os: { kind: 'enum', of: family, label: 'OS', value: familyOf },
    cluster: (row) => row.cluster?.name,
    clusterId: (row) => row.cluster?.id,
    include: { kind: 'list', value: (row) => row.includes },
    exclude: { kind: 'list', value: (row) => row.excludes },
    except: { kind: 'list', value: (row) => row.exceptions },
    preScript: (row) => row.preBackupScript || undefined,
    postScript: (row) => row.postBackupScript || undefined,
    onScriptError: (row) => row.backupScriptErrorHandling || undefined,
    networkMounts: { kind: 'boolean', value: (row) => row.allowBackupNetworkMounts },
    hiddenFolders: { kind: 'boolean', value: (row) => row.allowBackupHiddenFoldersInNetworkMounts },
    filesets: { kind: 'number', value: (row) => row.numWorkloadDescendants },
  },
  columns: ['name', 'os', 'cluster', 'include', 'exclude', 'filesets'],

  children: [{ title: 'Filesets', resource: 'fileset', filters: ({ id }) => ({ template: id ?? '' }) }],
  actions: {
    create: defineUntargetedAction({
      summary: 'Create a fileset template',
      examples: ['fileset-template create app-logs --cluster london-01 --os linux --include /var/log'],
      risk: 'reversible',
      access: 'dataSourceSetup',
      inputs: {
        name: { type: 'text', positional: true, required: true, help: 'Its name, which its filesets take' },
        cluster: {
          type: 'reference',
          to: 'cluster',
          required: true,
          help: 'The cluster whose hosts it is for',
        },
        os: { type: 'choice', of: family, required: true, help: 'The kind of host or share' },
        ...content,
        include: { ...content.include, required: true },
      },
      async plan(session, given) {
        const { name, cluster, os, include: includes } = given;
        const asked = {
          ...definitionOf(given),
          backupScriptTimeout: given.scriptTimeout,
          filesetOptions: optionsOf(os, given),
        };
        const find = async (reading: typeof session) =>
          (await readTemplates(reading, { name, clusterIds: [cluster.id], os })).find(
            (one) => !one.isReplica && sameName(one.name ?? '', name),
          );
        const existing = await find(session);
        const target = { id: existing?.id ?? null, name };
        if (existing && matches(existing, given) && !asksUnreadable(given))
          return { target, unchanged: `${cluster.name} has it already.` };
        if (existing)
          throw usageError(
            `${cluster.name} has another template called ${name}.`,
            `Change it with: rsctl fileset-template edit ${existing.id}`,
          );
        return change(
          create,
          { input: { clusterUuid: cluster.id, definitions: [{ ...asked, name, includes, ...TYPES[os] }] } },
          {
            target,
            summary: `Create the template ${name} on ${cluster.name}`,
            facts: factsOf(given),
            verify: {
              async shows(after) {
                const added = await find(after);
                return added !== undefined && { data: { id: added.id ?? null } };
              },
              lookWith: `fileset-template list --cluster ${cluster.id}`,
              tries: 10,
            },
          },
        );
      },
    }),
    edit: defineAction<Template>()({
      ...changing,
      summary: 'Change a template, and with it all its filesets. A list replaces the one before',
      examples: ['fileset-template edit web-roots --exclude /home/tmp --yes'],
      risk: 'reversible',
      targets: 'one',
      inputs: { name: { type: 'text', help: 'Its new name' }, ...content },
      unused: (row) =>
        Promise.resolve(
          familyOf(row) === 'WINDOWS'
            ? ['networkMounts', 'hiddenFolders']
            : familyOf(row) === 'UNIX'
              ? ['vss']
              : ['vss', 'networkMounts'],
        ),
      plan(_session, row, given) {
        assertSomeChange(given);
        const asked = definitionOf(given);
        const filesetOptions = optionsOf(familyOf(row), given, row);
        const isInPlace = (now: Template) => matches(now, given) && showsAll([[given.name, now.name]]);
        if (isInPlace(row) && !asksUnreadable(given)) return { unchanged: 'Already as asked.' };
        const filesets = (!matches(row, given) || asksUnreadable(given)) && row.numWorkloadDescendants;
        const patch = {
          id: row.id,
          name: given.name,
          // The three lists make sense only together. What else is left out of a patch stays as it is.
          includes: asked.includes ?? present(row.includes),
          excludes: asked.excludes ?? present(row.excludes),
          exceptions: asked.exceptions ?? present(row.exceptions),
          preBackupScript: asked.preBackupScript,
          postBackupScript: asked.postBackupScript,
          backupScriptErrorHandling: asked.backupScriptErrorHandling,
          backupScriptTimeout: given.scriptTimeout,
          filesetOptions,
        };
        return change(
          update,
          { input: { definitions: [patch] } },
          {
            summary: `Change the template ${row.name}`,
            facts: { Name: given.name, ...factsOf(given) },
            warnings: filesets ? [`This changes the backups of ${countOf(filesets, 'fileset')}.`] : [],
            risk: filesets ? 'disruptive' : undefined,
            verify: {
              shows: async ({ api }) =>
                isInPlace((await api.send(templateById, { fid: row.id ?? '' })) ?? {}),
              lookWith: `fileset-template get ${row.id}`,
              tries: 10,
            },
          },
        );
      },
    }),
    delete: defineAction<Template>()({
      ...changing,
      summary: 'Delete fileset templates',
      examples: ['fileset-template delete web-roots --yes'],
      risk: 'destructive',
      inputs: deletingSnapshots,
      plan: (_session, { id, name, cluster, numWorkloadDescendants: filesets }, { deleteSnapshots }) =>
        change(
          remove,
          { input: { ids: [id], preserveSnapshots: !deleteSnapshots } },
          {
            summary: `Delete the template ${name} from ${cluster?.name}`,
            facts: snapshotsFact(deleteSnapshots),
            warnings: filesets ? [`Expect the backups of its ${countOf(filesets, 'fileset')} to stop.`] : [],
            verify: {
              shows: async (after) =>
                !(await readTemplates(after, { name: name ?? '' })).some((one) => one.id === id),
              lookWith: 'fileset-template list',
              tries: 10,
            },
          },
        ),
    }),
  },
});
