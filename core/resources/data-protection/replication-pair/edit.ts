import { usageError } from '#core/base/errors';
import { asSent, change, defineAction, mutation, opaque } from '#core/model';
import { parseGateway } from '../cluster/addresses';
import { needsOne } from '../cluster/shared';
import { access, network, refuses, showing } from './actions';
import { idOf, nameOf, type Pair } from './pairs';

const update = mutation('updateReplicationTarget', { input: 'UpdateReplicationTargetInput!' }, opaque);

type Details = Pair['configDetails'];

function describe(details: Details) {
  const { sourceGateway, targetGateway, networkInterface: names } = details ?? {};
  const ends =
    details?.setupType === 'NAT'
      ? [sourceGateway, targetGateway].map((one) => `${one?.address}:${one?.ports?.join()}`)
      : [names?.sourceInterfaceName || 'default', names?.targetInterfaceName || 'default'];
  const kind = details?.setupType ? network.describe(details.setupType).label : 'Unknown';
  return `${kind}, ${ends.join(' to ')}${details?.useIpv6 ? ', IPv6' : ''}`;
}

export const edit = defineAction<Pair>()({
  summary: 'Change how two clusters reach each other',
  examples: ['replication-pair edit london-01:tokyo-01 --source-interface bond1 --yes'],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: {
    network: { type: 'choice', of: network, help: 'How they reach each other' },
    sourceGateway: { type: 'text', help: "With NAT: the source's gateway, as IP:PORT[,PORT...]" },
    targetGateway: { type: 'text', help: "With NAT: the target's gateway, as IP:PORT[,PORT...]" },
    sourceInterface: { type: 'text', help: "On a private network: the source's interface" },
    targetInterface: { type: 'text', help: "On a private network: the target's interface" },
    ipv6: { type: 'boolean', negatable: true, help: 'Connect over IPv6' },
  },
  refuses,
  plan(_, pair, inputs) {
    const { sourceGateway, targetGateway, sourceInterface, targetInterface, ipv6 } = inputs;
    needsOne({
      network: inputs.network,
      sourceGateway,
      targetGateway,
      sourceInterface,
      targetInterface,
      ipv6,
    });
    const old = pair.configDetails;
    const setupType = inputs.network ?? old?.setupType;
    if (!setupType) throw usageError('The console does not say which network they use.', 'Give --network.');
    const isNat = setupType === 'NAT';
    if (isNat && (sourceInterface ?? targetInterface))
      throw usageError('Interfaces can only be chosen on a private network.');
    if (!isNat && (sourceGateway ?? targetGateway)) throw usageError('Gateways need --network nat.');
    function gateway(side: 'source' | 'target') {
      if (!isNat) return undefined;
      const [given, kept] = [inputs[`${side}Gateway`], old?.[`${side}Gateway`]];
      if (given) return parseGateway(`--${side}-gateway`, given);
      if (kept?.address && kept.ports?.length) return { address: kept.address, ports: kept.ports };
      throw usageError(`NAT needs --${side}-gateway.`);
    }
    const names = {
      sourceInterfaceName: sourceInterface ?? (old?.networkInterface?.sourceInterfaceName || undefined),
      targetInterfaceName: targetInterface ?? (old?.networkInterface?.targetInterfaceName || undefined),
    };
    const next = {
      sourceGateway: gateway('source'),
      targetGateway: gateway('target'),
      networkInterface: !isNat && Object.values(names).some(Boolean) ? names : undefined,
      useIpv6: ipv6 ?? old?.useIpv6 ?? undefined,
    };
    const asked = describe({ ...next, setupType });
    if (asked === describe(old)) return { unchanged: 'The pair is already set so.' };
    const ends = { sourceClusterUuid: pair.sourceCluster?.id, targetClusterUuid: pair.targetCluster?.id };
    return change(
      update,
      { input: { ...ends, ...next, setupType: asSent(setupType) } },
      {
        summary: `Change the network of ${nameOf(pair)}`,
        facts: { Before: describe(old), After: asked },
        warnings: ['A wrong setting stops replication.'],
        verify: showing(idOf(pair), (now) => describe(now?.configDetails) === asked),
      },
    );
  },
});
