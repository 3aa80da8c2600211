import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineUntargetedAction,
  mutation,
  opaque,
  type Session,
} from '#core/model';
import { parseGateway } from '../cluster/addresses';
import { clusterNoun, whyUnreachable } from '../cluster/shared';
import { externalTargetInput, findExternalCluster } from './external';
import { findPair, idOf, type Pair } from './pairs';

const createPair = mutation('createReplicationPair', { input: 'CreateReplicationPairInput!' }, opaque);
const deletePair = mutation('deleteReplicationPair', { input: 'DeleteReplicationPairInput!' }, opaque);
const pausePair = mutation(
  'enableReplicationPause',
  { input: 'EnablePerLocationPauseInputVariable!' },
  { success: bool },
);
const resumePair = mutation(
  'disableReplicationPause',
  { input: 'DisableReplicationPauseInput!' },
  { success: bool },
);

export const access = { anyOf: ['EDIT_REPLICATION_SETTINGS'] } as const;
export const network = defineEnum(
  'replication network',
  { PRIVATE: {}, NAT: { label: 'NAT' } },
  'ReplicationSetupType',
);

const between = (pair: Pair) => `from ${pair.sourceCluster?.name} to ${pair.targetCluster?.name}`;
export const refuses = (pair: Pair) =>
  idOf(pair) ? undefined : 'the console does not say which clusters it joins.';

export const showing = (id: string | null, isAsAsked: (pair?: Pair) => boolean) => ({
  shows: async (after: Session) => isAsAsked(await findPair(after, id ?? '')),
  lookWith: 'replication-pair list',
});

export const create = defineUntargetedAction({
  summary: 'Let one cluster replicate to another',
  examples: [
    'replication-pair create --source tokyo-01 --target frankfurt-01',
    'replication-pair create --source tokyo-01 --external-target globex-dr --yes',
    'replication-pair create --source tokyo-01 --target london-01 --network nat --source-gateway 203.0.113.7:7785 --target-gateway 198.51.100.9:7785',
  ],
  risk: 'reversible',
  access,
  inputs: {
    source: { type: 'reference', to: clusterNoun, required: true, help: 'The cluster that sends snapshots' },
    target: { type: 'reference', to: clusterNoun, help: 'The cluster that receives them' },
    externalTarget: externalTargetInput,
    network: { type: 'choice', of: network, default: 'private', help: 'How they reach each other' },
    sourceGateway: { type: 'text', help: "With NAT: the source's gateway, as IP:PORT[,PORT...]" },
    targetGateway: { type: 'text', help: "With NAT: the target's gateway, as IP:PORT[,PORT...]" },
    sourceInterface: { type: 'text', help: "On a private network: the source's interface, such as bond0" },
    targetInterface: { type: 'text', help: "On a private network: the target's interface" },
    ipv6: { type: 'boolean', help: 'Connect over IPv6' },
  },
  steps: [
    { title: 'Clusters', inputs: ['source', 'target', 'externalTarget'] },
    { title: 'Network', inputs: ['network', 'ipv6'] },
    {
      title: 'Gateways',
      when: { network: 'NAT' },
      inputs: ['sourceGateway', 'targetGateway'],
      needs: ['sourceGateway', 'targetGateway'],
    },
    { title: 'Interfaces', when: { network: 'PRIVATE' }, inputs: ['sourceInterface', 'targetInterface'] },
  ],
  async plan(session, inputs) {
    const { source, externalTarget, sourceGateway, targetGateway, sourceInterface, targetInterface } = inputs;
    const external =
      externalTarget && !inputs.target ? await findExternalCluster(session, externalTarget) : undefined;
    const target = externalTarget ? external : inputs.target;
    if (!target) throw usageError('Give either --target or --external-target.');
    if (source.id === target.id)
      throw usageError(`${source.name} cannot replicate to itself.`, 'Choose another --target.');
    const isNat = inputs.network === 'NAT';
    const hasInterface = Boolean(sourceInterface ?? targetInterface);
    if (isNat && !(sourceGateway && targetGateway))
      throw usageError('NAT needs --source-gateway and --target-gateway.');
    if (isNat && hasInterface) throw usageError('Interfaces can only be chosen on a private network.');
    if (!isNat && (sourceGateway ?? targetGateway)) throw usageError('Gateways need --network nat.');
    const input = {
      sourceClusterUuid: source.id,
      targetClusterUuid: target.id,
      setupType: inputs.network,
      sourceGateway: sourceGateway ? parseGateway('--source-gateway', sourceGateway) : undefined,
      targetGateway: targetGateway ? parseGateway('--target-gateway', targetGateway) : undefined,
      networkInterface: hasInterface
        ? { sourceInterfaceName: sourceInterface, targetInterfaceName: targetInterface }
        : undefined,
      useIpv6: inputs.ipv6,
    };
    for (const { name, row } of [source, target]) {
      const why = whyUnreachable(row);
      if (why) throw usageError(`${name}: ${why}`);
    }
    const pair = { id: `${source.id}:${target.id}`, name: `${source.name}:${target.name}` };
    if (await findPair(session, pair.id))
      throw usageError(
        `${source.name} already replicates to ${target.name}.`,
        `See how with: rsctl replication-pair get ${pair.id}`,
      );
    return change(
      createPair,
      { input },
      {
        summary: `Pair ${source.name} with ${target.name} as its replication target`,
        target: pair,
        risk: external && 'disruptive',
        warnings: external ? [`Snapshots can then leave this account for ${external.account}.`] : [],
        facts: {
          Network: network.describe(inputs.network).label,
          'Source gateway': sourceGateway,
          'Target gateway': targetGateway,
        },
        verify: showing(pair.id, Boolean),
      },
    );
  },
});

export const remove = defineAction<Pair>()({
  summary: 'End replication between two clusters',
  examples: ['replication-pair delete frankfurt-01:london-01 --yes'],
  risk: 'destructive',
  access,
  inputs: { force: { type: 'boolean', help: 'Even though the source cluster cannot be reached' } },
  refuses,
  plan: (_, pair, { force }) =>
    change(
      deletePair,
      {
        input: {
          sourceClusterUuid: pair.sourceCluster?.id,
          targetClusterUuid: pair.targetCluster?.id,
          forceDelete: force,
        },
      },
      {
        summary: `Delete the replication pair ${between(pair)}`,
        warnings: ['SLA domains that replicate over this pair stop making those copies.'],
        verify: showing(idOf(pair), (now) => !now),
      },
    ),
});

// Pausing and resuming are asked of the target, which pulls from its sources.
export const pause = defineAction<Pair>()({
  summary: 'Pause replication',
  examples: ['replication-pair pause london-01:tokyo-01 --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    cancelRunning: { type: 'boolean', help: 'Cancel running transfers rather than let them finish' },
  },
  refuses,
  plan(_, pair, { cancelRunning = false }) {
    if (pair.isPaused) return { unchanged: 'Already paused.' };
    const enablePerLocationPause = {
      sourceClusterUuids: [pair.sourceCluster?.id],
      shouldCancelImmediately: cancelRunning,
    };
    return change(
      pausePair,
      { input: { clusterUuid: pair.targetCluster?.id, enablePerLocationPause } },
      {
        summary: `Pause replication ${between(pair)}`,
        facts: { 'Running transfers': cancelRunning ? 'are canceled' : 'finish first' },
        warnings: ['New snapshots get no replica until you resume.'],
        verify: showing(idOf(pair), (now) => now?.isPaused === true),
      },
    );
  },
});

export const resume = defineAction<Pair>()({
  summary: 'Resume replication',
  examples: ['replication-pair resume frankfurt-01:london-01'],
  risk: 'reversible',
  access,
  inputs: { skipBacklog: { type: 'boolean', help: 'Never replicate the snapshots that are waiting' } },
  refuses,
  plan(_, pair, { skipBacklog = false }) {
    if (pair.isPaused === false) return { unchanged: 'Not paused.' };
    const disablePerLocationPause = {
      sourceClusterUuids: [pair.sourceCluster?.id],
      shouldSkipOldSnapshots: skipBacklog,
    };
    return change(
      resumePair,
      { input: { clusterUuid: pair.targetCluster?.id, disablePerLocationPause } },
      {
        summary: `Resume replication ${between(pair)}`,
        risk: skipBacklog ? 'disruptive' : undefined,
        warnings: present([
          skipBacklog && 'Snapshots from before and during the pause will never be replicated.',
        ]),
        verify: showing(idOf(pair), (now) => now?.isPaused === false),
      },
    );
  },
});
