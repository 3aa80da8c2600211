import { INFERRED, part, sharing, under, varying, whole, type RouteTable } from '../route';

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

const NODE_ADDRESSES = "The API cannot change the nodes' own addresses.";

export const CLUSTERS: RouteTable = sharing(
  { access: 'clusters' },
  {
    clusters: { path: 'clusters', command: whole('cluster list') },
    cluster: {
      path: 'clusters/:id{/:tab}',
      values: { tab: ['overview', 'details'] },
      command: part('cluster get :id', 'rsctl charts only the capacity, in `cluster capacity`.'),
    },
    'cluster-network': {
      path: 'clusters/:id/network_settings{/:section}',
      values: { section: SETTINGS },
      ...varying('section', part('cluster network :id', NODE_ADDRESSES), {
        networks: part('cluster vlans :id', NODE_ADDRESSES),
        web_certificate: whole('cluster certificates :id'),
      }),
      about: { cluster: 'id' },
    },
    'cluster-node': {
      path: 'clusters/:id/nodes/:nodeId/details',
      within: { cluster: 'id' },
      command: part('cluster nodes :id --node :nodeId', "rsctl shows neither the node's disks nor charts."),
    },
    ...under('clusters', {
      'cluster-registration': {
        path: 'registration/:mode',
        values: { mode: ['new', 'online', 'offline'] },
        command: part(
          'cluster register',
          "The API cannot read the nodes' details that `--nodes-file` needs offline.",
        ),
      },
    }),
    ...sharing(INFERRED, {
      'cluster-connectivity': {
        path: 'clusters/connectivity',
        command: whole('cluster connectivity'),
      },
      'cluster-configuration': {
        path: 'clusters/configuration',
        command: part('cluster firewall', 'The API cannot test ports.'),
      },
      'cluster-upgrades': {
        path: 'clusters/upgrades',
        command: whole('cluster upgrade-status'),
      },
      'cluster-config-protection': {
        path: 'clusters/config_protection',
        access: 'configProtection',
        command: part('cluster config-protection', 'The API cannot set it up.'),
      },
    }),
  },
);
