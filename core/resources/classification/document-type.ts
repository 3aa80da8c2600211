import { present } from '#core/base/collections';
import { defineResource, named, query, type Data } from '#core/model';

const documentTypes = query('allDocumentTypes', {}, [named]);

export default defineResource<Data<typeof named>>()({
  name: 'document-type',
  room: 'classification',
  summary: 'Kinds of document that classification can tell apart',
  examples: ['document-type list', 'document-type get Payroll'],
  access: 'classification',
  route: 'classification/management/document_types',
  list: async ({ api }) => present(await api.send(documentTypes, {})),
  fields: { id: (type) => type.id, name: (type) => type.name },
  columns: ['name', 'id'],
});
