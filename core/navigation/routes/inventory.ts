import { kebabCase } from '#core/base/text';
import { INVENTORY_AREAS } from '../inventory-areas';
import { INFERRED, pages, part, sharing, whole, type RouteSpec, type RouteTable } from '../route';

const ROOT = 'inventory_hierarchy';
const BROWSES = 'Browses, and changes no setting.';
const FLAT = 'A flat list. For what is above the workloads, use `hierarchy list`.';

/** The areas of hosts share one route, which is written out below. */
const OWN_AREAS = INVENTORY_AREAS.filter(([path]) => !path.startsWith('hosts/'));

/** The pages of one workload in an area. */
function workloadPages(name: string, area: string, values?: RouteSpec['values']): RouteTable {
  const path = `${ROOT}/${area}/:snappableId`;
  return sharing(
    { values, about: { workload: 'snappableId' } },
    {
      [`${name}-overview`]: {
        path: `${path}{/overview}`,
        command: part('workload get :snappableId', 'No charts. Protection is changed with `sla assign`.'),
      },
      [`${name}-snapshots`]: {
        path: `${path}/snapshots`,
        command: whole('snapshot list :snappableId'),
      },
      [`${name}-events`]: { path: `${path}/events`, command: whole('event list --workload :snappableId') },
    },
  );
}

function area(path: string, title: string, types: string, values?: RouteSpec['values']): RouteTable {
  const name = `inventory-${kebabCase(path.replace(/\/:.*/, '').replaceAll('/', '_'))}`;
  return {
    [name]: { path: `${ROOT}/${path}`, title, values, command: part(`workload list --type ${types}`, FLAT) },
    ...workloadPages(name, path, values),
  };
}

/** A list of things that hold workloads, and the page of one. */
const container = (path: string, id: string, root: string): RouteSpec => ({
  command: part(`hierarchy list ${root}`, 'Starts at the root. Give the id to list what the object holds.'),
  path: `${ROOT}/${path}{/:${id}{/:tab}}`,
  values: { tab: ['overview', 'events', 'snapshots'] },
});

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
    ...sharing(INFERRED, {
      ...workloadPages('workload', 'objects'),
      ...Object.fromEntries(OWN_AREAS.flatMap((entry) => Object.entries(area(...entry)))),
      ...area('hosts/:hostType', 'Hosts and filesets', 'fileset', { hostType: ['windows', 'unix_like'] }),
      ...area('managed_volumes/:mvType', 'Managed volumes', 'managed-volume', {
        mvType: ['SLA_BASED', 'LEGACY'],
      }),
      'inventory-hosts-setup': {
        path: `${ROOT}/hosts/:hostType/setup`,
        values: { hostType: ['windows', 'unix_like'] },
        access: 'hostSetup',
        command: part('host list', 'Add one with `host register`. Does not download the agent.'),
      },
      ...pages('inventory', ROOT, {
        aws: { command: part('hierarchy list aws', BROWSES) },
        'aws/accounts': { command: part('hierarchy list aws', BROWSES) },
        azure: { command: part('hierarchy list azure', BROWSES) },
        m365: { command: part('hierarchy list m365', BROWSES) },
        'm365/setup': { access: 'm365Setup' },
        'active_directory/setup': { access: 'onPremAdSetup' },
        vcd: { command: part('hierarchy list cloud-director', BROWSES) },
        ncd: { command: part('hierarchy list cloud-direct-nas', BROWSES) },
      }),
      'inventory-aws-regions': { path: `${ROOT}/aws/accounts/:accountId/regions` },
      'inventory-azure-resource-groups': container('azure/resource_groups', 'resourceGroupId', 'azure'),
      'inventory-azure-subscriptions': container('azure/subscriptions', 'subscriptionId', 'azure'),
      'inventory-m365-org': container('m365/org', 'orgId', 'm365'),
      'inventory-kubernetes-clusters': container('kubernetes_v2/clusters', 'k8sClusterId', 'kubernetes'),
      'inventory-kubernetes-labels': container('kubernetes_v2/labels', 'labelId', 'kubernetes'),
      'inventory-ncd-namespaces': container('ncd/namespaces', 'namespaceId', 'cloud-direct-nas'),
      'inventory-ncd-systems': container('ncd/systems', 'id', 'cloud-direct-nas'),
      'inventory-oracle-rac-hosts': container('oracle/rac_hosts', 'id', 'oracle'),
      'inventory-vcd-organizations': container('vcd/organizations', 'orgId', 'cloud-director'),
      'inventory-vsphere-content-libraries': container('vsphere/content_libraries', 'id', 'vsphere'),
      'inventory-vsphere-folders': container('vsphere/folders', 'id', 'vsphere'),
      'inventory-vsphere-tags': container('vsphere/tags', 'id', 'vsphere'),
      'inventory-vsphere-templates': container('vsphere/templates', 'id', 'vsphere'),
    }),
  },
);
