import { defineLanding } from '#core/engine/dashboards/define';
import { scoreCategory } from './shared/enums';
import type { Session } from '#core/console/session';
import recommendation from './recommendation';
import score, { changeOf, currentOf, readScores, scoreTone } from './score';

const OVERALL = 'DATA_SAFETY_SCORE';

const overall = (session: Session) => readScores(session, [OVERALL]);
const trend = { resource: score, verb: 'trend', filters: { category: OVERALL } };

export default defineLanding({
  room: 'command-center',
  summary: 'How safe the data is, and what would make it safer',
  route: 'dscc/dashboard',
  access: 'commandCenter',
  figures: {
    overallScore: {
      opens: trend,
      load: async (_, once) => (await once(overall)).map(currentOf)[0],
      tone: scoreTone,
      outOf: 100,
      trend: {
        label: 'Past month',
        load: async (_, once) => (await once(overall))[0]?.readings.map(({ value }) => value ?? null) ?? [],
      },
    },
    monthChange: {
      label: 'Change in a month',
      opens: trend,
      load: async (_, once) => (await once(overall)).map(changeOf)[0],
      tone: (change) => (change < 0 ? 'warning' : undefined),
    },
    recommendationCount: { label: 'Recommendations', opens: { resource: recommendation }, tone: 'warning' },
  },
  tables: {
    scores: {
      opens: {
        resource: score,
        filters: { category: scoreCategory.keys.filter((key) => key !== OVERALL) },
        sort: 'score',
      },
      columns: ['name', 'score', 'change'],
      bars: ['score'],
    },
    recommendations: { opens: { resource: recommendation }, columns: ['category', 'message'] },
  },
});
