import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineList,
  mutation,
  num,
  query,
  str,
  type Data,
  type Session,
} from '#core/model';
import { needsOne, oneClusterInput, showing, whyUnreachable, type ClusterRef } from './shared';

const window = { daysOfWeek: [num], startTime: num, endTime: num, throttleLimit: num };
const shape = {
  resourceId: str,
  isEnabled: bool,
  defaultThrottleLimit: num,
  networkInterface: str,
  scheduledThrottles: [window],
};
const all = query('networkThrottle', { input: 'QueryNetworkThrottleInput!' }, { data: [shape] });
const update = mutation(
  'updateNetworkThrottle',
  { input: 'UpdateNetworkThrottleInput!' },
  { isEnabled: bool },
);

type Throttle = Data<typeof shape>;

const traffic = defineEnum('throttled traffic', { REPLICATION: {}, ARCHIVAL: {} });
/** A throttle has no id in the API. These are the cluster's own names for the two. */
const IDS = { REPLICATION: 'ReplicationEgress', ARCHIVAL: 'ArchivalEgress' };
const DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

const trafficOf = ({ resourceId }: Throttle) => /_([A-Z]+)_EGRESS$/.exec(resourceId ?? '')?.[1];
const readAll = async ({ api }: Session, clusterUuid: ClusterRef['id']) =>
  present((await api.send(all, { input: { clusterUuid } }))?.data);
const windowsOf = (windows: Throttle['scheduledThrottles']) =>
  present(windows).map(({ daysOfWeek, startTime, endTime, throttleLimit }) => {
    const days = present(daysOfWeek)
      .toSorted()
      .map((day) => DAYS[day - 1]);
    return `${days.join()}@${(startTime ?? 0) / 60}-${(endTime ?? 0) / 60}=${throttleLimit}`;
  });

function parseWindow(text: string) {
  const [, days = '', ...numbers] =
    /^([a-z,]+)@(\d+)-(\d+)=(\d+(?:\.\d\d?)?)$/.exec(text.toLowerCase()) ?? [];
  const [start = 0, end = 0, throttleLimit = 0] = numbers.map(Number);
  const daysOfWeek = [...new Set(days.split(','))].map((day) => DAYS.indexOf(day) + 1);
  if (daysOfWeek.includes(0) || start >= end || end > 24 || throttleLimit <= 0)
    throw usageError(
      `--window: "${text}" is not a window.`,
      'Give days, hours and Mbps, such as mon,tue@8-18=100.',
    );
  return { daysOfWeek, startTime: start * 60, endTime: end * 60, throttleLimit };
}

export const throttles = defineList<Throttle>()({
  summary: 'Limits on the bandwidth of replication and archiving',
  examples: ['cluster throttles london-01'],
  access: { anyOf: ['VIEW_NETWORK_THROTTLE_SETTINGS', 'VIEW_CLUSTER'] },
  filters: oneClusterInput,
  list: (session, { filters }) => readAll(session, filters.cluster.id),
  fields: {
    traffic: { kind: 'enum', of: traffic, value: trafficOf },
    isEnabled: { kind: 'boolean', value: (row) => row.isEnabled },
    mbps: { kind: 'number', label: 'Mbps', value: (row) => row.defaultThrottleLimit },
    interface: (row) => row.networkInterface,
    windows: { kind: 'list', value: (row) => windowsOf(row.scheduledThrottles) },
  },
  columns: ['traffic', 'isEnabled', 'mbps', 'windows', 'interface'],
});

export const setThrottle = defineAction<ClusterRef>()({
  summary: 'Limit the bandwidth of replication or archiving',
  examples: [
    'cluster set-throttle london-01 --traffic replication --enabled --mbps 500 --window mon,tue@8-18=100 --yes',
  ],
  risk: 'disruptive',
  access: { anyOf: ['EDIT_NETWORK_THROTTLE_SETTINGS', 'MANAGE_ARCHIVAL_NETWORK_THROTTLE_SETTINGS'] },
  refuses: whyUnreachable,
  inputs: {
    traffic: { type: 'choice', of: traffic, required: true, help: 'What to limit' },
    enabled: { type: 'boolean', negatable: true, help: 'Whether the limits apply' },
    mbps: { type: 'integer', min: 1, help: 'The limit outside any window, in megabits a second' },
    window: { type: 'text', many: true, help: 'Days, hours and a limit, such as mon,tue@8-18=100; or none' },
    interface: { type: 'text', help: 'The interface that is limited' },
  },
  async plan(session, { id, name }, { traffic, enabled, mbps, window, interface: networkInterface }) {
    needsOne({ enabled, mbps, window, interface: networkInterface });
    const scheduledThrottles = window?.join() === 'none' ? [] : window?.map(parseWindow);
    const read = async (at: Session) => (await readAll(at, id)).find((one) => trafficOf(one) === traffic);
    const old = await read(session);
    if (!old) throw usageError(`${name} reports no ${traffic.toLowerCase()} throttle.`);
    const throttleUpdate = {
      isEnabled: enabled,
      defaultThrottleLimit: mbps,
      scheduledThrottles,
      networkInterface,
    };
    const describe = (one: Throttle, over: Throttle = {}) =>
      present([
        (over.isEnabled ?? one.isEnabled) ? 'on' : 'off',
        `${over.defaultThrottleLimit ?? one.defaultThrottleLimit ?? 'unlimited'} Mbps`,
        over.networkInterface ?? one.networkInterface,
        ...windowsOf(over.scheduledThrottles ?? one.scheduledThrottles).sort(),
      ]).join('; ');
    const isAsAsked = (now?: Throttle) => !!now && describe(now) === describe(now, throttleUpdate);
    if (isAsAsked(old)) return { unchanged: 'The throttle is already set so.' };
    return change(
      update,
      { input: { clusterUuid: id, id: IDS[traffic], throttleUpdate } },
      {
        summary: `Change the ${traffic.toLowerCase()} throttle of ${name}`,
        facts: { Before: describe(old), After: describe(old, throttleUpdate) },
        warnings: [
          (enabled ?? old.isEnabled)
            ? 'Copies fall behind if the limit is too low.'
            : 'The throttle is off, so its limits do not apply.',
        ],
        verify: showing(read, isAsAsked, `cluster throttles ${id}`),
      },
    );
  },
});
