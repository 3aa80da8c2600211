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
      command: part('cluster network :id', "Does not change the nodes' own addresses."),
      about: { cluster: 'id' },
    },
    'cluster-node': {
      path: 'clusters/:id/nodes/:nodeId/details',
      within: { cluster: 'id' },
      command: part('cluster nodes :id --node :nodeId', 'No disks or charts.'),
    },
    ...under('clusters', {
      'cluster-registration': {
        path: 'registration/:mode',
        values: { mode: ['new', 'online', 'offline'] },
        command: part('cluster list', 'Register one with `cluster register`.'),
      },
    }),
    ...sharing(INFERRED, {
      'cluster-connectivity': {
        path: 'clusters/connectivity',
        command: part('cluster connectivity', 'The pairing token comes from `cluster register`.'),
      },
      'cluster-configuration': {
        path: 'clusters/configuration',
        command: part('cluster firewall', 'Does not test ports.'),
      },
      'cluster-upgrades': {
        path: 'clusters/upgrades',
        command: whole('cluster upgrade-status'),
      },
      'cluster-config-protection': {
        path: 'clusters/config_protection',
        access: 'configProtection',
        command: part('cluster config-protection', 'Only reads.'),
      },
    }),
  },
);
