import { kebabCase } from '../../format/text';
import { INVENTORY_AREAS } from '../inventory-areas';
import { INFERRED, pages, part, sharing, whole, type RouteSpec, type RouteTable } from '../route';

const ROOT = 'inventory_hierarchy';
const FLAT = 'A flat list, without the hierarchy above the workloads.';

/** The pages of one workload in an area. */
function workloadPages(name: string, area: string, values?: RouteSpec['values']): RouteTable {
  const path = `${ROOT}/${area}/:snappableId`;
  return sharing(
    { values, about: { workload: 'snappableId' } },
    {
      [`${name}-overview`]: {
        path: `${path}{/overview}`,
        command: part('workload get :snappableId', 'Does not change protection or recover.'),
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
const container = (path: string, id: string): RouteSpec => ({
  path: `${ROOT}/${path}{/:${id}{/:tab}}`,
  values: { tab: ['overview', 'events', 'snapshots'] },
});

export const INVENTORY: RouteTable = sharing(
  { access: 'inventory' },
  {
    inventory: { path: `${ROOT}/all`, aliases: [ROOT], command: part('workload list', FLAT) },
    'inventory-pinned': { path: `${ROOT}/pinned` },
    'inventory-category': {
      path: `${ROOT}/:category`,
      values: { category: ['all', 'pinned', 'saas', 'data_center', 'cloud', 'identity'] },
      command: part('workload list --category :category', FLAT),
    },
    ...sharing(INFERRED, {
      ...workloadPages('workload', 'objects'),
      ...Object.fromEntries(INVENTORY_AREAS.flatMap((entry) => Object.entries(area(...entry)))),
      ...area('hosts/:hostType', 'Hosts and filesets', 'fileset', { hostType: ['windows', 'unix_like'] }),
      ...area('managed_volumes/:mvType', 'Managed volumes', 'managed-volume', {
        mvType: ['SLA_BASED', 'LEGACY'],
      }),
      'inventory-hosts-setup': {
        path: `${ROOT}/hosts/:hostType/setup`,
        values: { hostType: ['windows', 'unix_like'] },
        access: 'hostSetup',
      },
      ...pages('inventory', ROOT, {
        aws: {},
        'aws/accounts': {},
        azure: {},
        m365: {},
        'm365/setup': { access: 'm365Setup' },
        'active_directory/setup': { access: 'onPremAdSetup' },
        vcd: {},
        ncd: {},
      }),
      'inventory-aws-regions': { path: `${ROOT}/aws/accounts/:accountId/regions` },
      'inventory-azure-resource-groups': container('azure/resource_groups', 'resourceGroupId'),
      'inventory-azure-subscriptions': container('azure/subscriptions', 'subscriptionId'),
      'inventory-m365-org': container('m365/org', 'orgId'),
      'inventory-kubernetes-clusters': container('kubernetes_v2/clusters', 'k8sClusterId'),
      'inventory-kubernetes-labels': container('kubernetes_v2/labels', 'labelId'),
      'inventory-ncd-namespaces': container('ncd/namespaces', 'namespaceId'),
      'inventory-ncd-systems': container('ncd/systems', 'id'),
      'inventory-oracle-rac-hosts': container('oracle/rac_hosts', 'id'),
      'inventory-vcd-organizations': container('vcd/organizations', 'orgId'),
      'inventory-vsphere-content-libraries': container('vsphere/content_libraries', 'id'),
      'inventory-vsphere-folders': container('vsphere/folders', 'id'),
      'inventory-vsphere-tags': container('vsphere/tags', 'id'),
      'inventory-vsphere-templates': container('vsphere/templates', 'id'),
    }),
  },
);
