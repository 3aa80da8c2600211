import { SECOND } from '#core/base/clock';
import { formatSeconds } from '#core/format/units';
import { idsOf } from '#core/model/input';
import { candidates, type Candidate } from '#core/resources/app-flows/drill/candidates';
import { unknownBecause, type Finding, type Verdict } from './checks';
import { verdictOn, type Probe } from './probe';

function ageOf(probe: Probe, { workload: { id, name }, last }: Candidate): Finding {
  if (last?.outcome === 'failed') return { id, name, status: 'critical', message: 'failed its last drill' };
  if (!last?.passedAt)
    return { id, name, status: probe.judge('drill-age', Infinity), message: 'has never passed a drill' };
  const age = probe.session.clock.now() - last.passedAt;
  return {
    id,
    name,
    status: probe.judge('drill-age', age),
    message: `passed a drill ${formatSeconds(age / SECOND)} ago`,
  };
}

export async function checkDrillAge(probe: Probe): Promise<Verdict> {
  const { sla, cluster, type } = probe.scope;
  const all = await candidates(probe.session, { sla: idsOf(sla), cluster: idsOf(cluster), type });
  const judged = all.filter(({ canBeDrilled }) => canBeDrilled).map((one) => ageOf(probe, one));
  if (judged.length === 0) return unknownBecause('No protected workload that can be drilled can be seen.');
  const { count, verdict } = verdictOn(judged, 'workload', {
    trouble: 'without a recent drill',
    allWell: 'Every workload that can be drilled has passed one lately',
  });
  return { ...verdict, metrics: [{ name: 'workloads_without_recent_drill', value: count }] };
}
