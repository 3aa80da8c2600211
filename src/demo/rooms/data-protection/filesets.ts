import { containersOf, filesetLinks } from '../../estate/containers';
import { NO_SLA } from '../../estate/workloads';
import {
  addWorkload,
  clusterById,
  clusterNamed,
  clusterView,
  connection,
  contains,
  createRandom,
  definePart,
  defineState,
  filtered,
  found,
  invalid,
  requires,
  stableUuid,
  startJob,
  workloadById,
} from '../../kit';
import type { Cluster, Context, Filter, PageArguments, Workload, World } from '../../kit';
import { retire } from '../../kit/retire';
import { hostById } from './hosts';

interface Template {
  id: string;
  name: string;
  cluster: Cluster;
  osType: string;
  shareType?: string;
  includes: string[];
  filesetOptions?: object;
}

interface Definition {
  name: string;
  includes: string[];
  operatingSystemType?: string;
  shareType?: string;
}

interface Removal {
  input: { ids: string[]; preserveSnapshots?: boolean };
}

const isOnHost = ({ objectType }: Workload) => /^(Linux|Windows)?Fileset$/.test(objectType);

const seededId = (cluster: Cluster | undefined, name: string) =>
  stableUuid('template', cluster?.id ?? '', name);

const templateIdOf = (world: World, { id, cluster, name }: Workload) =>
  filesetLinks(world).get(id)?.templateId ?? seededId(cluster, name);

const templates = defineState('fileset templates', (world) => {
  const seeded = (cluster: Cluster, name: string, isWindows: boolean): Template => ({
    id: seededId(cluster, name),
    name,
    cluster,
    osType: isWindows ? 'WINDOWS' : 'UNIX_LIKE',
    includes: isWindows ? ['C:\\Users'] : ['/etc', '/home'],
  });
  const all = [
    ...['london-01', 'frankfurt-01']
      .flatMap((name) =>
        [true, false].map((isWindows) => seeded(clusterNamed(world, name), 'system-files', isWindows)),
      )
      .map((one) => ({ ...one, id: stableUuid(one.id, one.osType) })),
    seeded(clusterNamed(world, 'london-01'), 'web-roots', false),
    ...[...world.workloads.values()].flatMap((one) =>
      isOnHost(one) && one.cluster && !one.primaryId && !filesetLinks(world).has(one.id)
        ? seeded(one.cluster, one.name, one.objectType === 'WindowsFileset')
        : [],
    ),
  ];
  return new Map(all.map((one) => [one.id, one]));
});

const templateById = (world: World, id: string) => found(templates(world).get(id), 'Fileset template', id);

const filesetsOf = (world: World, id: string) =>
  [...world.workloads.values()].filter(
    (one) => isOnHost(one) && !one.isRelic && templateIdOf(world, one) === id,
  );

const rootOf = ({ osType, shareType }: Template) =>
  shareType ? 'NAS_HOST_ROOT' : osType === 'WINDOWS' ? 'WINDOWS_HOST_ROOT' : 'LINUX_HOST_ROOT';

const view = (context: Context, template: Template) => ({
  excludes: [],
  exceptions: [],
  preBackupScript: '',
  postBackupScript: '',
  backupScriptErrorHandling: '',
  allowBackupNetworkMounts: false,
  allowBackupHiddenFoldersInNetworkMounts: true,
  isReplica: false,
  ...template,
  ...template.filesetOptions,
  shareType: template.shareType ?? 'NoShareType',
  cluster: () => clusterView(context, template.cluster),
  numWorkloadDescendants: () => filesetsOf(context.world, template.id).length,
});

export default definePart({
  fields: {
    workload(workload, context) {
      if (!isOnHost(workload)) return false;
      const { world } = context;
      return {
        filesetTemplate() {
          const template = templates(world).get(templateIdOf(world, workload));
          return template && view(context, template);
        },
        ...(filesetLinks(world).has(workload.id) && {
          host() {
            const { id, name } = containersOf(world).holders.get(workload.id) ?? {};
            return { id, name, connectionStatus: { connectivity: 'CONNECTED' } };
          },
        }),
      };
    },
  },
  queries: {
    filesetTemplates(args: PageArguments & { hostRoot: string; filter?: Filter }, context) {
      requires(context, 'VIEW_INVENTORY');
      const all = [...templates(context.world).values()].filter((one) => rootOf(one) === args.hostRoot);
      const wanted = filtered<Template>(all, args.filter, {
        NAME: ({ name }, { texts }: { texts: string[] }) => texts.some((text) => contains(name, text)),
        CLUSTER_ID: ({ cluster }, { texts }: { texts: string[] }) => texts.includes(cluster.id),
      });
      return connection(wanted, args, (one) => view(context, one));
    },
    filesetTemplate({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return view(context, templateById(context.world, fid));
    },
  },
  mutations: {
    bulkCreateFilesetTemplates(
      { input }: { input: { clusterUuid: string; definitions: Definition[] } },
      context,
    ) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const cluster = clusterById(context.world, input.clusterUuid);
      const data = input.definitions.map(({ operatingSystemType, shareType, ...rest }) => {
        const id = context.newId();
        const osType = operatingSystemType?.replace(/.*TYPE_/, '') ?? 'NO_OS_TYPE';
        templates(context.world).set(id, { ...rest, id, cluster, osType, shareType: shareType?.slice(-3) });
        return { id };
      });
      return { data };
    },
    bulkUpdateFilesetTemplate({ input }: { input: { definitions: { id: string }[] } }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      for (const patch of input.definitions) Object.assign(templateById(context.world, patch.id), patch);
      return { __typename: 'BulkUpdateFilesetTemplateReply' };
    },
    bulkDeleteFilesetTemplate({ input }: Removal, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      for (const { id } of input.ids.map((one) => templateById(world, one))) {
        for (const fileset of filesetsOf(world, id)) retire(fileset, input.preserveSnapshots);
        templates(world).delete(id);
      }
      return { success: true };
    },
    bulkCreateFilesets(
      { input }: { input: { clusterUuid: string; definitions: { hostId: string; templateId: string }[] } },
      context,
    ) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      const cluster = clusterById(world, input.clusterUuid);
      const data = input.definitions.map((link) => {
        const [host, template] = [hostById(world, link.hostId), templateById(world, link.templateId)];
        if (host.root !== rootOf(template) || template.cluster.id !== cluster.id)
          throw invalid('The template does not fit the host');
        const id = context.newId();
        const objectType = template.osType === 'WINDOWS' ? 'WindowsFileset' : 'LinuxFileset';
        filesetLinks(world).set(id, link);
        const spec = {
          id,
          name: template.name,
          objectType,
          cluster: cluster.name,
          location: host.name,
          sla: NO_SLA,
        };
        addWorkload(world, spec, createRandom(world.seed, id));
        return { filesetSummary: { templateId: template.id } };
      });
      return { data };
    },
    updateFileset({ input }: { input: { id: string; filesetUpdateProperties: object } }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const workload = workloadById(context.world, input.id);
      startJob(context, {
        type: 'Configuration',
        workload,
        what: `request for a full backup of ${workload.name}`,
      });
      return { filesetUpdate: input.filesetUpdateProperties };
    },
    bulkDeleteFileset({ input }: Removal, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      for (const fileset of input.ids.map((id) => workloadById(context.world, id)))
        retire(fileset, input.preserveSnapshots);
      return { success: true };
    },
  },
});
