import { X509Certificate } from 'node:crypto';
import { DAY, HOUR, iso } from '#core/base/clock';
import {
  clusterById,
  clusterView,
  definePart,
  found,
  invalid,
  requestStatusOf,
  requires,
  stableUuid,
  startJob,
  type Cluster,
  type Context,
  type Fields,
} from '../../kit';
import { connectedCluster, perCluster } from '../../kit/clusters';

const URLS = ['https://acme.console.example', 'https://logs.console.example'];
const EDIT = 'MANAGE_CLUSTER_SETTINGS';
const THROTTLES: Record<string, string> = { ReplicationEgress: 'REPLICATION', ArchivalEgress: 'ARCHIVAL' };

const settings = perCluster('cluster-settings', (cluster, { anchor }) => {
  const held = (name: string, days: number, hasKey = true) => ({
    certId: stableUuid('cluster-certificate', cluster.id, name),
    name,
    hasKey,
    expiration: iso(anchor + days * DAY),
  });
  const served = held(cluster.address, 210);
  return {
    served,
    certificates: [served, held('wildcard', 3650), held('acme-root', 3650, false)],
    throttles: Object.values(THROTTLES).map((traffic) => ({
      resourceId: `NETWORK_THROTTLE_RESOURCE_ID_${traffic}_EGRESS`,
      isEnabled: false,
      scheduledThrottles: [],
    })),
    checkedAt: cluster.lastConnectedAt - HOUR,
    isPaused: false,
    port: 443,
  };
});

const urlsOf = ({ status }: Cluster) => ({
  urls: URLS.map((url) => ({ url, isReachable: status !== 'Disconnected' })),
});

function zoneOf(key: string) {
  const keyOf = (zone: string) => `CLUSTER_TIMEZONE_${zone.toUpperCase().replace(/\W/g, '_')}`;
  return found(
    ['UTC', ...Intl.supportedValuesOf('timeZone')].find((zone) => keyOf(zone) === key),
    'Time zone',
    key,
  );
}

function editable(context: Context, id: string) {
  requires(context, EDIT);
  return clusterById(context.world, id);
}

type Input<More = object> = { input: More & { clusterUuid: string } };

export default definePart({
  queries: {
    allDeploymentIpAddresses: () => ['192.0.2.10', '192.0.2.11'],
    clusterCertificates({ input }: Input, context) {
      const { certificates, served } = settings.on(context, input.clusterUuid);
      return { data: certificates.map((one) => ({ ...one, usedBy: one === served ? 'Web Server' : '' })) };
    },
    clusterWebSignedCertificate: ({ input }: { input: { id: string } }, context) => ({
      webServerConfiguredWithCaSignedCertificate: true,
      cert: settings.on(context, input.id).served,
    }),
    networkThrottle: ({ input }: Input, context) => ({
      data: settings.on(context, input.clusterUuid).throttles,
    }),
    ncdVmImageUrl({ input }: Input<{ hypervisorType: string }>, context) {
      const { version } = connectedCluster(context, input.clusterUuid, 'VIEW_CLUSTER');
      const file = `${input.hypervisorType.replace('_HYPERVISOR_TYPE', '').toLowerCase()}-${version}.img`;
      const sha256 = stableUuid('image', file).replaceAll('-', '').repeat(2);
      return { downloadUrl: `https://downloads.console.example/${file}`, sha256, size: 3 * 2 ** 30 };
    },
  },
  mutations: {
    addClusterCertificate(
      { input }: Input<{ certImportRequest: { name: string; pemFile: string; privateKey?: string } }>,
      context,
    ) {
      const { certificates } = settings.on(context, input.clusterUuid, EDIT);
      const { name, pemFile, privateKey } = input.certImportRequest;
      if (certificates.some((one) => one.name === name)) throw invalid('a certificate has that name');
      const expiration = iso(Date.parse(new X509Certificate(pemFile).validTo));
      const added = { certId: context.newId(), name, hasKey: !!privateKey, expiration };
      certificates.push(added);
      return added;
    },
    setWebSignedCertificate(
      { input }: { input: { id: string; certificatePayload: { certificateId: string } } },
      context,
    ) {
      const own = settings.on(context, input.id, EDIT);
      const id = input.certificatePayload.certificateId;
      const chosen = found(
        own.certificates.find(({ certId }) => certId === id),
        'Certificate',
        id,
      );
      const cluster = clusterById(context.world, input.id);
      const onSuccess = () => void (own.served = chosen);
      return requestStatusOf(
        startJob(context, {
          type: 'Configuration',
          cluster,
          what: 'change of the web certificate',
          onSuccess,
        }),
      );
    },
    updateNetworkThrottle({ input }: Input<{ id: string; throttleUpdate: Fields }>, context) {
      const { throttles } = settings.on(context, input.clusterUuid, 'EDIT_NETWORK_THROTTLE_SETTINGS');
      const throttle = throttles.find(({ resourceId }) => resourceId.includes(`_${THROTTLES[input.id]}_`));
      return Object.assign(found(throttle, 'Throttle', input.id), input.throttleUpdate);
    },
    refreshGlobalManagerConnectivityStatus({ clusterUuid }: { clusterUuid: string }, context) {
      settings.on(context, clusterUuid).checkedAt = context.now;
      return urlsOf(clusterById(context.world, clusterUuid));
    },
    updateClusterSettings(
      { input }: Input<{ clusterUpdate: { name?: string; timezone?: { timezone: string } } }>,
      context,
    ) {
      const cluster = connectedCluster(context, input.clusterUuid, EDIT);
      const { name = cluster.name, timezone } = input.clusterUpdate;
      Object.assign(cluster, { name, timezone: timezone ? zoneOf(timezone.timezone) : cluster.timezone });
      return { name };
    },
    updateClusterLocation(args: { clusterUuid: string; clusterLocation: { address: string } }, context) {
      const cluster = editable(context, args.clusterUuid);
      cluster.location = args.clusterLocation.address;
      return clusterView(context, cluster);
    },
    updateClusterDefaultAddress({ input }: Input<{ address: string; port?: number }>, context) {
      const cluster = editable(context, input.clusterUuid);
      settings.of(context.world, cluster).port = input.port ?? 443;
      cluster.address = input.address;
      return { cluster: clusterView(context, cluster) };
    },
    generateConfigProtectionRestoreForm(
      { input }: { input: { clusterUuid: string; restoreFormRequest: { backupFileName: string } } },
      { world },
    ) {
      const { name } = clusterById(world, input.clusterUuid);
      if (input.restoreFormRequest.backupFileName !== `${name}-config.zip`)
        throw invalid('the cluster has no such backup file');
      const none = `guestOsCredentials kmipServers ldapServers nasHosts objectStoreArchivalLocations organizations
        replicationTargets reports roles s3ArchivalLocations smtpSettings snmpSettings users winAndUnixHosts`;
      return {
        configurationTypes: ['CONFIGURATION_TYPES_SLA_DOMAINS', 'CONFIGURATION_TYPES_VCENTER_SERVERS'],
        configurations: {
          ...Object.fromEntries(none.split(/\s+/).map((kind) => [kind, []])),
          slaDomains: [{ name: 'Gold' }, { name: 'Silver' }],
          vcenterServers: [{ hostname: 'vcenter.acme.example' }],
        },
      };
    },
    updateClusterPauseStatus(
      { input }: { input: { clusterUuids: string[]; togglePauseStatus: boolean } },
      context,
    ) {
      const chosen = input.clusterUuids.map((id) => settings.on(context, id, EDIT));
      for (const one of chosen) one.isPaused = input.togglePauseStatus;
      return { pauseStatuses: input.clusterUuids.map((clusterUuid) => ({ clusterUuid, success: true })) };
    },
  },
  fields: {
    cluster(cluster, { world }) {
      const own = () => settings.of(world, cluster);
      const isProtected = cluster.id === stableUuid('cluster', 'london-01');
      return {
        defaultPort: () => own().port,
        pauseStatus: () => (own().isPaused ? 'PAUSED' : 'NOT_PAUSED'),
        passesConnectivityCheck: cluster.status !== 'Disconnected',
        connectivityLastUpdated: () => iso(own().checkedAt),
        globalManagerConnectivityStatus: () => urlsOf(cluster),
        configProtectionInfo: () => ({
          configProtectionStatus: isProtected ? 'BACKUP_COMPLETED' : 'NOT_SETUP',
          lastSuccessfulBackupTime: isProtected ? iso(world.anchor - 5 * HOUR) : null,
          replicationTargetName: isProtected ? 'tokyo-01' : null,
          uploadLocation: 'REPLICATION_TARGET',
        }),
      };
    },
  },
});
