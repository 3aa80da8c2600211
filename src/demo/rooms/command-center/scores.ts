import { DAY, iso } from '#core/base/clock';
import { complianceOf, isLive, protectionOf } from '../../estate/workloads';
import { definePart, requires, type World } from '../../kit';

interface Measure {
  category: string;
  metric: string;
  value: number;
  maxValue: number;
  /** From 0 to 1. */
  goodness: number;
  /** How much better it stood before last night's attack. */
  drop: number;
  key: string;
  message: string;
}

const DAYS: Record<string, number> = { THREE_DAYS: 3, WEEK: 7, MONTH: 30, THREE_MONTHS: 90, YEAR: 365 };
const OVERALL = 'DATA_SAFETY_SCORE';

function measuresOf(world: World): Measure[] {
  const workloads = [...world.workloads.values()].filter(isLive);
  const covered = workloads.filter((workload) => protectionOf(workload) === 'Protected');
  const late = covered.filter((workload) => complianceOf(workload) === 'OUT_OF_COMPLIANCE').length;
  const share = (value: number, maxValue: number) => ({ value, maxValue, goodness: value / (maxValue || 1) });
  return [
    {
      category: 'ANOMALIES_DETECTED',
      metric: 'ANOMALIES_DETECTED_PAST_WEEK',
      ...{ value: 4, maxValue: 10, goodness: 0.42, drop: 0.55 },
      key: 'INVESTIGATE_ANOMALY_EVENTS',
      message: 'Investigate the anomalous snapshots of the past week.',
    },
    {
      category: 'SENSITIVE_DATA',
      metric: 'OPEN_ACCESS_SENSITIVE_FILES',
      ...{ value: 36, maxValue: 100, goodness: 0.64, drop: 0.04 },
      key: 'SECURE_OPEN_ACCESS_SENSITIVE_FILES',
      message: 'Restrict the sensitive files that everyone can open.',
    },
    {
      category: 'SECURITY_CONFIG',
      metric: 'USERS_USING_TOTP',
      ...{ ...share(4, 5), drop: 0 },
      key: 'INCREASE_NUMBER_OF_USERS_USING_TOTP',
      message: 'Have every user sign in with a second factor.',
    },
    {
      category: 'RECOVERABILITY_STATUS',
      metric: 'SLA_COMPLIANCE',
      ...{ ...share(covered.length - late, covered.length), drop: 0 },
      key: 'INCREASE_NUMBER_OF_SLA_COMPLIANT_OBJECTS',
      message: `Bring ${late} objects back into compliance.`,
    },
    {
      category: 'RECOVERABILITY_STATUS',
      metric: 'PROTECTED_OBJECTS',
      ...{ ...share(covered.length, workloads.length), drop: 0 },
      key: 'INCREASE_NUMBER_OF_PROTECTED_OBJECTS',
      message: `Protect ${workloads.length - covered.length} objects that have no SLA domain.`,
    },
  ];
}

function scoreOf(measures: Measure[], daysAgo: number): number {
  const on = ({ goodness, drop }: Measure) => (daysAgo === 0 ? goodness : goodness + drop - daysAgo / 2000);
  return Math.round((100 * measures.reduce((sum, one) => sum + on(one), 0)) / measures.length);
}

interface Arguments {
  categories?: string[] | null;
  timespan?: string | null;
}

const isWanted = ({ categories }: Arguments, category: string) =>
  !categories?.length || categories.includes(category);

export default definePart({
  queries: {
    allDhrcScores(args: Arguments, context) {
      requires(context, 'VIEW_DATA_SECURITY_DETAILS');
      const all = measuresOf(context.world);
      const categories = [...new Set([OVERALL, ...all.map(({ category }) => category)])];
      return categories
        .filter((category) => isWanted(args, category))
        .flatMap((category) => {
          const measures = all.filter((one) => category === OVERALL || one.category === category);
          const metrics = measures.map((one) => ({
            ...one,
            weight: 1,
            impact: Math.round(100 * (1 - one.goodness)),
          }));
          return Array.from({ length: (DAYS[args.timespan ?? ''] ?? 0) + 1 }, (_, daysAgo) => {
            const date = iso(context.world.anchor - daysAgo * DAY);
            const value = scoreOf(measures, daysAgo);
            return { category, date, calculatedAt: date, value, context: { metrics } };
          });
        });
    },
    allDhrcActiveRecommendations(args: Arguments, context) {
      requires(context, 'VIEW_DATA_SECURITY_DETAILS');
      return measuresOf(context.world)
        .filter(({ category, goodness }) => goodness < 1 && isWanted(args, category))
        .map((one) => ({
          ...one,
          weight: Math.round(100 * (1 - one.goodness)),
          compiledAt: iso(context.world.anchor),
        }));
    },
  },
});
