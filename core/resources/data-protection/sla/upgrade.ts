import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { humanize } from '#core/base/text';
import { jobHandle } from '#core/engine/jobs/handle';
import {
  bool,
  change,
  defineAction,
  defineList,
  mutation,
  named,
  num,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';
import type { Sla } from '../sla';

const localSlas = pagedQuery(
  'clusterSlaDomains',
  {},
  {
    ...named,
    cluster: named,
    protectedObjectCount: num,
    upgradeInfo: {
      eligibility: { isEligible: bool, ineligibilityReason: str },
      latestUpgrade: { status: str, msg: str },
    },
  },
);
const upgradeSlas = mutation(
  'upgradeSlas',
  { input: 'UpgradeSlasInput!' },
  { slasTaskchainInfo: [{ slaId: str, taskchainId: str, errMsg: str }] },
);

type LocalSla = NodeOf<typeof localSlas>;

function obstacleOf({ upgradeInfo }: LocalSla) {
  const { isEligible, ineligibilityReason } = upgradeInfo?.eligibility ?? {};
  return isEligible === false ? humanize((ineligibilityReason ?? 'unknown').toLowerCase()) : undefined;
}

export const local = defineList<LocalSla>()({
  summary: 'List SLA domains that are local to a cluster, and whether they can be upgraded',
  examples: ['sla local'],
  access: 'sla',
  list: ({ api }) => api.pages(localSlas, {}),
  fields: {
    id: (sla) => sla.id,
    name: (sla) => sla.name,
    cluster: (sla) => sla.cluster?.name,
    protectedCount: { kind: 'number', label: 'Protected', value: (sla) => sla.protectedObjectCount },
    isUpgradable: { kind: 'boolean', value: (sla) => sla.upgradeInfo?.eligibility?.isEligible },
    reason: obstacleOf,
    status: { kind: 'enum', value: (sla) => sla.upgradeInfo?.latestUpgrade?.status },
    message: (sla) => sla.upgradeInfo?.latestUpgrade?.msg,
  },
  columns: ['name', 'cluster', 'protectedCount', 'isUpgradable', 'reason', 'status', 'id'],
});

export const upgrade = defineAction<Sla>()({
  summary: 'Turn SLA domains that are local to a cluster into global ones',
  examples: ['sla upgrade Frankfurt-Local --yes --wait'],
  risk: 'destructive',
  access: { anyOf: ['MODIFY_SLA', 'MANAGE_SLA'] },
  startsJob: true,
  async plan({ api }, { id, name, cluster }) {
    const sla = (await api.all(localSlas, {})).find((one) => one.id === id);
    if (!sla && !cluster) return { unchanged: 'It is not local to a cluster.' };
    if (!sla)
      throw new RsctlError('failed', `The console does not list ${name} among the local SLA domains.`);
    const obstacle = obstacleOf(sla);
    if (obstacle) throw usageError(`${name} cannot be upgraded: ${obstacle}.`);
    if (sla.upgradeInfo?.latestUpgrade?.status === 'IN_PROGRESS')
      throw usageError(`${name} is being upgraded already.`, 'See: rsctl sla local');
    return change(
      upgradeSlas,
      { input: { slaIds: [id ?? ''] } },
      {
        summary: `Upgrade ${name} to a global SLA domain`,
        facts: { Protected: sla.protectedObjectCount?.toString() },
        warnings: ['It is then managed from the console, and cannot be made local again.'],
        outcome({ slasTaskchainInfo }) {
          const [started] = present(slasTaskchainInfo);
          if (started?.errMsg) throw new RsctlError('failed', `The console refused: ${started.errMsg}`);
          return { job: jobHandle('taskchain', started?.taskchainId) };
        },
      },
    );
  },
});
