import { defineList, defineSingleton, idsOf, pagedQuery } from '#core/model';
import { users } from './shared/access';
import { fileFields, fileShape, type SensitiveFile } from './shared/files';
import { exposure, today } from './shared/findings';

const files = pagedQuery(
  'objectFiles',
  { day: 'String!', timezone: 'String!', filter: 'ListObjectFilesFiltersInput', sort: 'FileResultSortInput' },
  fileShape,
);

const list = defineList<SensitiveFile>()({
  summary: 'Files that hold sensitive data, most hits first',
  examples: ['sensitive-file list', 'sensitive-file list --workload finance-share --exposure open,public'],
  access: 'classification',
  filters: {
    workload: { type: 'reference', to: 'workload', many: true, help: 'Only in this workload' },
    search: { type: 'text', help: 'Only those whose name holds this' },
    exposure: { type: 'choice', of: exposure, many: true, help: 'Only with this exposure' },
  },
  list: (session, { filters, sortBy = 'HITS', sortOrder = 'DESC' }) =>
    session.api.pages(files, {
      ...today(session),
      filter: {
        objectTypes: [],
        fileCountTypes: ['HITS'],
        objectIds: idsOf(filters.workload),
        searchText: filters.search,
        openAccessTypes: filters.exposure,
      },
      sort: { sortBy, sortOrder },
    }),
  sorts: { hits: 'HITS' },
  fields: fileFields,
  columns: ['path', 'workload', 'risk', 'hits', 'exposure', 'dataTypes'],
});

export default defineSingleton({
  name: 'sensitive-file',
  title: 'Sensitive files',
  room: 'classification',
  summary: 'Files that hold sensitive data',
  route: 'sonar/objects/data_center/overview',
  views: { list, users },
});
