import { INFERRED, part, sharing, under, whole, type RouteTable } from '../route';

const SETTINGS = [
  'dns',
  'ntp',
  'proxy',
  'routing_table',
  'floating_ips',
  'networks',
  'web_certificate',
  'ipmi',
];

export const CLUSTERS: RouteTable = sharing(
  { access: 'clusters' },
  {
    clusters: { path: 'clusters', command: whole('cluster list') },
    cluster: {
      path: 'clusters/:id{/:tab}',
      values: { tab: ['overview', 'details'] },
      command: part('cluster get :id', 'No charts.'),
    },
    'cluster-network': {
      path: 'clusters/:id/network_settings{/:section}',
      values: { section: SETTINGS },
      command: part('cluster network :id', 'Only DNS, NTP and the proxy can be changed.'),
      about: { cluster: 'id' },
    },
    'cluster-node': {
      path: 'clusters/:id/nodes/:nodeId/details',
      within: { cluster: 'id' },
      command: part('cluster nodes :id', "Lists the cluster's nodes, not one in full."),
    },
    ...under('clusters', {
      'cluster-registration': { path: 'registration/:mode', values: { mode: ['new', 'online', 'offline'] } },
    }),
    ...sharing(INFERRED, {
      'cluster-connectivity': { path: 'clusters/connectivity' },
      'cluster-configuration': { path: 'clusters/configuration' },
      'cluster-upgrades': {
        path: 'clusters/upgrades',
        command: part('cluster upgrade-status', 'Does not download packages or roll back.'),
      },
      'cluster-config-protection': { path: 'clusters/config_protection', access: 'configProtection' },
    }),
  },
);
