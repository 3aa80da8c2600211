import { present } from '#core/base/collections';
import { defineSummary, num, query, str, type Data } from '#core/model';

const ids = { ids: '[String!]!' } as const;
const points = { currentTime: str, localRecoveryPoint: str, remoteRecoveryPoint: str };
const states = query('allVmwareCdpStateInfos', ids, [{ healthPercentage: num }]);
const live = query('vsphereVmwareCdpLiveInfo', ids, { responses: [points] });

type Health = Partial<Data<typeof points>> & { percent?: number | null };

const secondsBehind = (point?: string | null, now?: string | null) =>
  point && now ? Math.round((Date.parse(now) - Date.parse(point)) / 1000) : null;

export const health = defineSummary<Health>()({
  summary: "A virtual machine's newest recovery points, and how far behind they are",
  examples: ['cdp-vm health trading-01'],
  access: 'inventory',
  filters: {
    vm: { type: 'reference', to: 'cdp-vm', required: true, positional: true, help: 'The virtual machine' },
  },
  async load({ api }, { vm }) {
    const [state, reply] = await Promise.all([
      api.send(states, { ids: [vm.id] }),
      api.send(live, { ids: [vm.id] }),
    ]);
    return { ...present(reply?.responses)[0], percent: present(state)[0]?.healthPercentage };
  },
  fields: {
    healthPercent: { kind: 'percent', value: (one) => one.percent },
    localPointAt: { kind: 'time', value: (one) => one.localRecoveryPoint },
    localLagSeconds: {
      kind: 'seconds',
      value: (one) => secondsBehind(one.localRecoveryPoint, one.currentTime),
    },
    replicaPointAt: { kind: 'time', value: (one) => one.remoteRecoveryPoint },
    replicaLagSeconds: {
      kind: 'seconds',
      value: (one) => secondsBehind(one.remoteRecoveryPoint, one.currentTime),
    },
  },
});
