import { inWords } from '#core/model/field';
import { present } from '#core/base/collections';
import { defineResource, type NodeOf } from '#core/model';
import { analyzerGroups } from './shared/analyzers';

export default defineResource<NodeOf<typeof analyzerGroups>>()({
  name: 'analyzer-group',
  room: 'classification',
  summary: 'Sets of data types, such as those of one regulation',
  examples: ['analyzer-group list', 'analyzer-group get "US PII"'],
  access: 'classification',
  route: 'classification/analyzers',
  list: ({ api }) => api.pages(analyzerGroups, {}),
  fields: {
    id: (group) => group.id,
    name: (group) => group.name,
    type: { value: (group) => group.groupType, show: (group) => inWords(group.groupType) },
    dataTypes: { kind: 'list', value: (group) => present(group.analyzers).map(({ name }) => name) },
  },
  columns: ['name', 'dataTypes', 'type'],
});
