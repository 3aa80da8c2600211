import { INFERRED, pages, part, sharing, under, whole, type RouteTable } from '../route';

const ANOMALY = 'investigations/anomalies/:snappableFid/:snappableType/:snapshotFid';
const about = { workload: 'snappableFid', snapshot: 'snapshotFid', anomaly: 'snapshotFid' };

const ANOMALOUS_TYPES = [
  'vsphere',
  'hyperv',
  'nutanix',
  'fileset',
  'azure_vm',
  'azure_disk',
  'azure_blob',
  'aws_ec2',
  'aws_ebs',
  'aws_s3',
  'nas_cloud_direct',
  'volume_group',
  'kubernetes_vm',
  'onedrive',
  'site',
];

const ANOMALY_LINK = part('anomaly list', 'rsctl lists all anomalies where the link names no snapshot.');

export const RADAR: RouteTable = sharing(
  { access: 'radar' },
  {
    ...pages('radar', 'radar', {
      dashboard: { command: whole('radar dashboard') },
      events: { command: whole('event list --room radar') },
      auditlog: { title: 'Radar audit log', command: whole('audit list --room radar') },
      downloads: { command: whole('download list --room radar') },
      reports: { command: whole('report list --room radar') },
    }),
    'radar-bulk-recovery': {
      path: 'radar/bulk_recovery',
      ...INFERRED,
      command: part(
        'recovery-point list',
        'rsctl exports with `runbook new`, and isolates with `recovery start`.',
      ),
    },
    'investigation-logs': {
      path: 'radar/investigations/logs',
      ...INFERRED,
      command: whole('anomaly-detection log'),
    },
    ...under('radar', {
      anomalies: { path: 'investigations/anomalies', command: whole('anomaly list') },
      anomaly: { path: `${ANOMALY}{/summary}`, about, command: whole('anomaly get :snapshotFid') },
      'anomaly-browse': {
        path: `${ANOMALY}/browse`,
        about,
        access: 'radarFiles',
        command: whole('anomaly files :snapshotFid'),
      },
      'anomaly-link': {
        path: 'investigations/redirect/:workloadType/:snappableFid{/:snapshotFid}',
        ...INFERRED,
        about,
        values: { workloadType: ANOMALOUS_TYPES },
        redirect: { summary: "The workload's anomaly" },
        command: ANOMALY_LINK,
        commandFor: ({ snapshotFid }) => (snapshotFid ? whole('anomaly get :snapshotFid') : ANOMALY_LINK),
      },
      'anomaly-snoozes': { path: 'manage_snooze', command: whole('snooze list') },
      ...sharing(
        { access: 'threatHunts' },
        {
          'threat-monitoring': {
            command: whole('threat-match list'),
            path: 'threat_monitoring',
            access: 'threatMonitoring',
            ...INFERRED,
          },
          'threat-monitoring-object': {
            command: whole('threat-match files :objectFid'),
            path: 'threat_monitoring/:objectFid/:clusterName/:clusterUuid',
            access: 'threatMonitoring',
            about: { workload: 'objectFid' },
            within: { cluster: 'clusterUuid' },
          },
          'threat-hunts': {
            command: whole('threat-hunt list'),
            path: 'threat_hunts',
            ...INFERRED,
          },
          'threat-hunt': {
            command: whole('threat-hunt results :threatHuntFid'),
            path: 'threat_hunts/:threatHuntFid{/details}',
            ...INFERRED,
            about: { 'threat-hunt': 'threatHuntFid' },
          },
          'threat-hunt-object': {
            command: whole('threat-hunt files :threatHuntFid --workload :objectId'),
            path: 'threat_hunts/:threatHuntFid/details/:objectId',
            about: { workload: 'objectId' },
            within: { 'threat-hunt': 'threatHuntFid' },
          },
          'threat-hunt-parameters': {
            command: whole('threat-hunt get :threatHuntFid'),
            path: 'threat_hunts/:threatHuntFid/parameters',
            ...INFERRED,
            about: { 'threat-hunt': 'threatHuntFid' },
          },
          'intel-feeds': {
            command: part('intel-feed list', 'The API cannot add a vendor feed.'),
            access: 'intelFeeds',
            path: 'intel_feed',
            ...INFERRED,
          },
          'intel-feed-vendor': {
            command: part(
              'intel-feed list',
              'rsctl has its indicators in `intel-feed iocs`, and disables YARA rules only all at once.',
            ),
            access: 'intelFeeds',
            path: 'intel_feed/vendor{/:tab}',
            ...INFERRED,
            values: { tab: ['disabled_iocs'] },
          },
          'intel-feed-custom': {
            command: part('intel-feed iocs :feedId', 'rsctl removes hashes, but not rules or patterns.'),
            about: { 'intel-feed': 'feedId' },
            access: 'intelFeeds',
            path: 'intel_feed/custom/:feedId',
            ...INFERRED,
          },
        },
      ),
    }),
  },
);
