import { groupBy, present } from '#core/base/collections';
import { scoreCategory, scorePeriod } from './shared/enums';
import type { Tone } from '#core/format/lines';
import {
  defineList,
  defineResource,
  num,
  query,
  str,
  table,
  type Data,
  type Session,
  type InputOf,
} from '#core/model';

const measure = { metric: str, value: num, maxValue: num, weight: num, impact: num };
const reading = { category: str, value: num, date: str, calculatedAt: str, context: { metrics: [measure] } };
const scores = query('allDhrcScores', { categories: '[DhrcCategory!]', timespan: 'DhrcScoreTimespan' }, [
  reading,
]);

type Reading = Data<typeof reading>;

interface Score {
  category: string;
  /** Oldest first. */
  readings: Reading[];
}

export const scoreTone = (value: number): Tone =>
  value >= 80 ? 'success' : value >= 60 ? 'warning' : 'critical';

const toneOf = (value?: number | null) => (value == null ? undefined : scoreTone(value));
const dateOf = ({ date, calculatedAt }: Reading) => date ?? calculatedAt;
const timeOf = (one: Reading) => Date.parse(dateOf(one) ?? '') || 0;
const rounded = (value?: number | null) => (value == null ? null : Math.round(value * 10) / 10);
const latest = ({ readings }: Score) => readings.at(-1);

export const currentOf = (score: Score) => rounded(latest(score)?.value);

export function changeOf({ readings }: Score) {
  const [first, last] = [readings[0]?.value, readings.at(-1)?.value];
  return readings.length < 2 || first == null || last == null ? null : rounded(last - first);
}

function changeTone(score: Score): Tone | undefined {
  const change = changeOf(score);
  return change ? (change > 0 ? 'success' : 'warning') : undefined;
}

export async function readScores(
  { api }: Session,
  wanted?: InputOf<'DhrcCategory'>[],
  timespan: InputOf<'DhrcScoreTimespan'> = 'MONTH',
): Promise<Score[]> {
  const categories = wanted?.length ? wanted : scoreCategory.keys;
  const readings = present(await api.send(scores, { categories, timespan }));
  const groups = groupBy(
    readings.toSorted((a, b) => timeOf(a) - timeOf(b)),
    ({ category }) => category ?? '',
  );
  // A category that the console has not scored is listed with no score, not left out.
  const all = new Set([...categories, ...groups.keys()]);
  return [...all].map((category) => ({ category, readings: groups.get(category) ?? [] }));
}

const filters = {
  category: { type: 'choice', of: scoreCategory, many: true, help: 'Only in this category' },
  period: { type: 'choice', of: scorePeriod, default: 'month', help: 'How far back the trend reaches' },
} as const;

const trend = defineList<Reading>()({
  summary: 'List the scores over time, newest first',
  examples: ['score trend --category overall --period week'],
  access: 'commandCenter',
  filters,
  list: async (session, { filters: { category, period } }) =>
    (await readScores(session, category, period))
      .flatMap(({ readings }) => readings)
      .sort((a, b) => timeOf(b) - timeOf(a)),
  fields: {
    scoredAt: { kind: 'time', value: dateOf },
    category: { kind: 'enum', of: scoreCategory, value: (one) => one.category },
    score: { kind: 'number', value: (one) => rounded(one.value), tone: (one) => toneOf(one.value) },
  },
  columns: ['scoredAt', 'category', 'score'],
});

export default defineResource<Score>()({
  name: 'score',
  room: 'command-center',
  summary: 'Data security scores from 0 to 100, by category',
  examples: ['score list', 'score list --period week', 'score get recoverability'],
  access: 'commandCenter',
  route: 'dscc/dashboard',
  filters,
  list: (session, { filters: { category, period } }) => readScores(session, category, period),
  isId: (text) => scoreCategory.find(text) !== undefined,
  get: async (session, id) => (await readScores(session, [scoreCategory.parse(id)]))[0],
  fields: {
    id: ({ category }) => scoreCategory.describe(category).word,
    name: {
      label: 'Category',
      value: ({ category }) => scoreCategory.describe(category).label,
      show: ({ category }) => scoreCategory.describe(category).label,
    },
    score: { kind: 'number', value: currentOf, tone: (score) => toneOf(currentOf(score)) },
    change: { kind: 'number', value: changeOf, tone: changeTone },
    comparedAt: { kind: 'time', label: 'Since', value: ({ readings: [first] }) => first && dateOf(first) },
    calculatedAt: { kind: 'time', value: (score) => latest(score)?.calculatedAt },
    metrics: table((score: Score) => latest(score)?.context?.metrics, {
      metric: { kind: 'enum', value: (one) => one.metric },
      value: { kind: 'number', value: (one) => one.value },
      maximum: { kind: 'number', value: (one) => one.maxValue },
      weight: { kind: 'number', value: (one) => one.weight },
      impact: { kind: 'number', value: (one) => one.impact },
    }),
  },
  columns: ['name', 'score', 'change', 'comparedAt', 'id'],
  views: { trend },
  children: [
    { title: 'Trend', resource: 'score', verb: 'trend', filters: ({ category }) => ({ category }) },
    {
      title: 'Recommendations',
      resource: 'recommendation',
      filters: ({ category }) => (category === 'DATA_SAFETY_SCORE' ? {} : { category }),
    },
  ],
});
