import { present } from '#core/base/collections';
import { kebabCase } from '#core/base/text';
import { CONTAINER_PAGES } from '../containers';
import { inInventory, INVENTORY_AREAS } from '../inventory-areas';
import { SEGMENT_OF_TYPE } from '../inventory-areas.generated';
import { INFERRED, pages, part, sharing, varying, whole, type RouteSpec, type RouteTable } from '../route';

const ROOT = 'inventory_hierarchy';
const BROWSES = 'rsctl has the protection in `sla assign`, and the settings in `source` or `cloud-account`.';
const FLAT = 'rsctl gives a flat list, and has the tree in `hierarchy list`.';

/** The areas of hosts share one route, which is written out below. */
const OWN_AREAS = INVENTORY_AREAS.filter(([path]) => !path.startsWith('hosts/'));

/** The pages of one workload: at the segment that the console is known to use, if any, and else at the guess. */
function workloadPages(
  name: string,
  { seen, guessed }: { seen?: string; guessed?: string },
  values?: RouteSpec['values'],
): RouteTable {
  const at = (tab: string) => {
    const [path = '', ...aliases] = present([seen, guessed]).map(
      (segment) => `${inInventory(segment)}/:snappableId${tab}`,
    );
    return { path, aliases };
  };
  return sharing(
    { values, about: { workload: 'snappableId' } },
    {
      [`${name}-overview`]: {
        ...at('{/overview}'),
        isInferred: !seen,
        command: part(
          'workload get :snappableId',
          'rsctl has the calendar in `snapshot calendar`, and the protection in `sla assign`.',
        ),
      },
      [`${name}-snapshots`]: {
        ...at('/snapshots'),
        command: part(
          'snapshot list :snappableId',
          'The API does not give the size of a snapshot on a cluster.',
        ),
      },
      [`${name}-events`]: { ...at('/events'), command: whole('event list --workload :snappableId') },
    },
  );
}

function sharedSegment(types: string): string | undefined {
  const segments = new Set(types.split(',').map((word) => SEGMENT_OF_TYPE[word]));
  return segments.size === 1 ? [...segments][0] : undefined;
}

/** The areas whose list is a noun of its own. */
const OWN_LISTS: Record<string, RouteSpec['command']> = {
  'inventory-hosts': part('host list --type :hostType', 'rsctl has the filesets in `fileset list`.'),
  'inventory-managed-volumes': part(
    'managed-volume list --kind :mvType',
    'rsctl does not show how full each is.',
  ),
  'inventory-nas': part(
    'nas-share list',
    'rsctl shows one fileset for each share, and all in `workload list`.',
  ),
};

function area(
  path: string,
  title: string,
  types: string,
  values?: RouteSpec['values'],
  seen = sharedSegment(types),
): RouteTable {
  const name = `inventory-${kebabCase(path.replace(/\/:.*/, '').replaceAll('/', '_'))}`;
  return {
    [name]: {
      path: `${ROOT}/${path}`,
      // Or the last word of `hyperV/vms` would pass for an id.
      aliases: seen ? [inInventory(seen)] : [],
      title,
      values,
      command: OWN_LISTS[name] ?? part(`workload list --type ${types}`, FLAT),
    },
    ...workloadPages(name, { seen, guessed: path }, values),
  };
}

/** A type whose segment is not that of its whole area has pages of its own. */
const TYPE_PAGES = OWN_AREAS.flatMap(([, , types]) => (sharedSegment(types) ? [] : types.split(',')))
  .filter((word) => SEGMENT_OF_TYPE[word])
  .flatMap((word) => Object.entries(workloadPages(`workload-${word}`, { seen: SEGMENT_OF_TYPE[word] })));

/** Browses from the object in a parameter, or without one from the root. */
const browsing = (id: string, root: string, note = BROWSES): Omit<RouteSpec, 'path'> => ({
  command: part(`hierarchy list ${root}`, note),
  commandFor: (params) => part(`hierarchy list ${params[id] ? `:${id}` : root}`, note),
  about: { hierarchy: id },
});

/** A list of things that hold workloads, and the page of one. */
const container = (path: string, id: string, root: string): RouteSpec => ({
  path: `${ROOT}/${path}{/:${id}{/:tab}}`,
  values: { tab: ['overview', 'events', 'snapshots'] },
  ...browsing(id, root, 'rsctl lists what it holds on every tab, and without an id starts at the root.'),
});

const NO_INSTALLER = 'The API has no installer for AIX, HP-UX or Solaris.';

export const INVENTORY: RouteTable = sharing(
  { access: 'inventory' },
  {
    inventory: { path: `${ROOT}/all`, aliases: [ROOT], command: part('workload list', FLAT) },
    'inventory-pinned': { path: `${ROOT}/pinned`, command: whole('category list pinned') },
    'inventory-category': {
      path: `${ROOT}/:category`,
      values: { category: ['all', 'pinned', 'saas', 'data_center', 'cloud', 'identity'] },
      command: part('workload list --category :category', FLAT),
    },
    ...Object.fromEntries(
      Object.entries(CONTAINER_PAGES).map(([name, { path, aliases }]): [string, RouteSpec] => [
        name,
        { path, aliases, about: { hierarchy: 'id' }, command: part('hierarchy list :id', BROWSES) },
      ]),
    ),
    ...sharing(INFERRED, {
      ...workloadPages('workload', { guessed: 'objects' }),
      ...Object.fromEntries(TYPE_PAGES),
      ...Object.fromEntries(OWN_AREAS.flatMap((entry) => Object.entries(area(...entry)))),
      ...area('hosts/:hostType', 'Hosts and filesets', 'fileset', { hostType: ['windows', 'unix_like'] }),
      ...area(
        'managed_volumes/:mvType',
        'Managed volumes',
        'managed-volume',
        {
          mvType: ['SLA_BASED', 'LEGACY'],
        },
        'managedVolumes/:mvType',
      ),
      'inventory-hosts-setup': {
        path: `${ROOT}/hosts/:hostType/setup`,
        values: { hostType: ['windows', 'unix_like'] },
        access: 'hostSetup',
        ...varying('hostType', part('host register', NO_INSTALLER), {
          windows: part('host register --os windows', 'rsctl has the installer in `agent installers`.'),
        }),
      },
      ...pages('inventory', ROOT, {
        aws: { command: part('hierarchy list aws', BROWSES) },
        'aws/accounts': { command: part('hierarchy list aws', BROWSES) },
        azure: { command: part('hierarchy list azure', BROWSES) },
        m365: { ...browsing('subscriptionId', 'm365'), query: ['subscriptionId'] },
        'm365/setup': {
          access: 'm365Setup',
          command: part('source add m365', 'rsctl sets up only storage that the vendor hosts.'),
        },
        'active_directory/setup': {
          access: 'onPremAdSetup',
          command: whole('source add active-directory'),
        },
        vcd: { command: part('hierarchy list cloud-director', BROWSES) },
        ncd: { command: part('hierarchy list cloud-direct-nas', BROWSES) },
      }),
      'inventory-aws-regions': {
        path: `${ROOT}/aws/accounts/:accountId/regions`,
        about: { hierarchy: 'accountId' },
        command: part('hierarchy regions :accountId', BROWSES),
      },
      'inventory-azure-resource-groups': container('azure/resource_groups', 'resourceGroupId', 'azure'),
      'inventory-azure-subscriptions': container('azure/subscriptions', 'subscriptionId', 'azure'),
      'inventory-m365-org': container('m365/org', 'orgId', 'm365'),
      'inventory-kubernetes-clusters': container('kubernetes_v2/clusters', 'k8sClusterId', 'kubernetes'),
      'inventory-kubernetes-labels': container('kubernetes_v2/labels', 'labelId', 'kubernetes'),
      'inventory-ncd-namespaces': container('ncd/namespaces', 'namespaceId', 'cloud-direct-nas'),
      'inventory-ncd-systems': container('ncd/systems', 'id', 'cloud-direct-nas'),
      'inventory-oracle-rac-hosts': container('oracle/rac_hosts', 'id', 'oracle'),
      'inventory-vcd-organizations': container('vcd/organizations', 'orgId', 'cloud-director'),
      'inventory-vsphere-content-libraries': {
        ...container('vsphere/content_libraries', 'id', 'vsphere'),
        command: part('hierarchy list vsphere', 'The API has no type for a content library.'),
        commandFor: undefined,
      },
      'inventory-vsphere-folders': container('vsphere/folders', 'id', 'vsphere'),
      'inventory-vsphere-tags': container('vsphere/tags', 'id', 'vsphere'),
      'inventory-vsphere-templates': container('vsphere/templates', 'id', 'vsphere'),
    }),
  },
);
