import { RsctlError, usageError } from '#core/base/errors';
import {
  asSent,
  bool,
  change,
  defineAction,
  mutation,
  num,
  query,
  str,
  type Data,
  type Session,
} from '#core/model';
import { checkHost } from './addresses';
import { needsOne, showing, whyUnreachable, type ClusterRef } from './shared';

const shape = {
  name: str,
  timezone: str,
  defaultAddress: str,
  defaultPort: num,
  pauseStatus: str,
  geoLocation: { address: str },
};
const settings = query('cluster', { clusterUuid: 'UUID!' }, shape);
const update = mutation('updateClusterSettings', { input: 'UpdateClusterSettingsInput!' }, { name: str });
const locate = mutation(
  'updateClusterLocation',
  { clusterUuid: 'UUID!', clusterLocation: 'ClusterLocationEdit!' },
  { id: str },
);
const readdress = mutation(
  'updateClusterDefaultAddress',
  { input: 'UpdateClusterDefaultAddressInput!' },
  { cluster: { id: str } },
);
const toggle = mutation(
  'updateClusterPauseStatus',
  { input: 'UpdateClusterPauseStatusInput!' },
  { pauseStatuses: [{ success: bool }] },
);

const access = { anyOf: ['MODIFY_CLUSTER', 'MANAGE_CLUSTER_SETTINGS'] } as const;
const read = ({ api }: Session, clusterUuid: ClusterRef['id']) => api.send(settings, { clusterUuid });
const shows = (id: ClusterRef['id'], isAsAsked: (now: Data<typeof shape>) => boolean) =>
  showing(
    (after) => read(after, id),
    (now) => !!now && isAsAsked(now),
    `cluster get ${id}`,
  );

const zoneKey = (zone: string) =>
  `CLUSTER_TIMEZONE_${zone
    .toUpperCase()
    .replace(/^CLUSTER_TIMEZONE_/, '')
    .replace(/\W/g, '_')}`;

function checkZone(timeZone: string): string {
  try {
    new Intl.DateTimeFormat('en', { timeZone }).format(0);
    return zoneKey(timeZone);
  } catch {
    throw usageError(`--time-zone: "${timeZone}" is not a time zone.`, 'Give one such as Europe/London.');
  }
}

export const edit = defineAction<ClusterRef>()({
  summary: "Change a cluster's name or time zone",
  examples: ['cluster edit tokyo-01 --name tokyo-main --time-zone UTC --yes'],
  risk: 'disruptive',
  access,
  targets: 'one',
  refuses: whyUnreachable,
  inputs: {
    name: { type: 'text', help: 'Its new name' },
    timeZone: { type: 'text', help: 'The zone that its schedules follow, such as Europe/London' },
  },
  plan(_, { id, name: old }, { name, timeZone }) {
    needsOne({ name, timeZone });
    const zone = timeZone && checkZone(timeZone);
    const clusterUpdate = { name, timezone: zone ? { timezone: asSent(zone) } : undefined };
    return change(
      update,
      { input: { id, clusterUuid: id, clusterUpdate } },
      {
        summary: `Change the settings of ${old}`,
        facts: { Name: name, 'Time zone': timeZone },
        warnings: zone ? ['Backup windows and scheduled throttles move with the time zone.'] : [],
        verify: shows(
          id,
          (now) => (!name || now.name === name) && (!zone || zoneKey(now.timezone ?? '') === zone),
        ),
      },
    );
  },
});

export const setLocation = defineAction<ClusterRef>()({
  summary: 'Say where a cluster stands',
  examples: ['cluster set-location tokyo-01 --location Osaka --coordinates 34.69,135.50'],
  risk: 'reversible',
  access,
  inputs: {
    location: { type: 'text', required: true, help: 'The place or street address' },
    coordinates: { type: 'text', required: true, help: 'Its latitude and longitude, such as 51.51,-0.13' },
  },
  plan(_, { id, name }, { location: address, coordinates }) {
    const [, north, east] = /^(-?[\d.]+), ?(-?[\d.]+)$/.exec(coordinates) ?? [];
    const [latitude, longitude] = [Number(north), Number(east)];
    if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180))
      throw usageError(`--coordinates: "${coordinates}" is not a latitude and a longitude.`);
    return change(
      locate,
      { clusterUuid: id, clusterLocation: { address, latitude, longitude } },
      {
        summary: `Place ${name} at ${address}`,
        verify: shows(id, (now) => now.geoLocation?.address === address),
      },
    );
  },
});

export const setAddress = defineAction<ClusterRef>()({
  summary: "Change the address at which a cluster's own web interface is opened",
  examples: ['cluster set-address tokyo-01 --address backup.tokyo.acme.example --yes'],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: {
    address: { type: 'text', required: true, help: 'Its host name or IP address' },
    port: { type: 'integer', min: 1, max: 65535, help: 'Its port' },
  },
  async plan(session, { id, name }, { address, port }) {
    checkHost('--address', address);
    const old = await read(session, id);
    return change(
      readdress,
      { input: { clusterUuid: id, address, port: port ?? old?.defaultPort ?? undefined } },
      {
        summary: `Open ${name} at ${address}`,
        facts: { Replaces: old?.defaultAddress },
        warnings: ['Users who open the cluster from the console are sent there to sign in.'],
        verify: shows(id, (now) => now.defaultAddress === address && (!port || now.defaultPort === port)),
      },
    );
  },
});

const pausing =
  (isPause: boolean) =>
  async (session: Session, { id, name }: ClusterRef) => {
    const wanted = isPause ? 'PAUSED' : 'NOT_PAUSED';
    if ((await read(session, id))?.pauseStatus === wanted)
      return { unchanged: isPause ? 'Already paused.' : 'Not paused.' };
    return change(
      toggle,
      { input: { clusterUuids: [id], togglePauseStatus: isPause } },
      {
        summary: `${isPause ? 'Pause' : 'Resume'} protection on ${name}`,
        warnings: isPause ? ['Nothing on this cluster is backed up until you resume.'] : [],
        outcome({ pauseStatuses }) {
          if (pauseStatuses?.some(({ success }) => success === false))
            throw new RsctlError('failed', `${name} refused the change.`);
          return {};
        },
        verify: shows(id, (now) => now.pauseStatus === wanted),
      },
    );
  };

export const pause = defineAction<ClusterRef>()({
  summary: 'Pause all protection on a cluster',
  examples: ['cluster pause tokyo-01 --yes'],
  risk: 'disruptive',
  access,
  refuses: whyUnreachable,
  plan: pausing(true),
});

export const resume = defineAction<ClusterRef>()({
  summary: 'Resume protection on a cluster',
  examples: ['cluster pause tokyo-01 --yes && rsctl cluster resume tokyo-01'],
  risk: 'reversible',
  access,
  refuses: whyUnreachable,
  plan: pausing(false),
});
