import { present } from '#core/base/collections';
import { scoreCategory } from './shared/enums';
import { kebabCase } from '#core/base/text';
import { defineResource, num, query, str, type Data } from '#core/model';

const advice = { key: str, category: str, message: str, weight: num, compiledAt: str };
const recommendations = query('allDhrcActiveRecommendations', { categories: '[DhrcCategory!]' }, [advice]);

export default defineResource<Data<typeof advice>>()({
  name: 'recommendation',
  room: 'command-center',
  summary: 'What would raise the scores, the weightiest first',
  examples: [
    'recommendation list',
    'recommendation list --category recoverability',
    'recommendation get investigate-anomaly-events',
  ],
  access: 'commandCenter',
  route: 'dscc/dashboard',
  filters: { category: { type: 'choice', of: scoreCategory, many: true, help: 'Only in this category' } },
  list: async ({ api }, { filters }) =>
    present(await api.send(recommendations, { categories: filters.category })).sort(
      (a, b) => (b.weight ?? 0) - (a.weight ?? 0),
    ),
  isId: () => true,
  fields: {
    id: ({ key }) => key && kebabCase(key),
    category: { kind: 'enum', of: scoreCategory, value: (one) => one.category },
    weight: { kind: 'number', value: (one) => one.weight },
    message: (one) => one.message,
    compiledAt: { kind: 'time', value: (one) => one.compiledAt },
  },
  columns: ['category', 'message', 'weight'],
});
