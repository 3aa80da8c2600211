import { RsctlError } from '#core/base/errors';
import { defineEnum, defineList, defineResource, pagedQuery, query, str } from '#core/model';
import type { InputOf, NodeOf, Session } from '#core/model';
import { linesOf, node } from './help-article/text';

const source = defineEnum(
  'help source',
  {
    PRODUCT_DOCS: {},
    KB_ARTICLES: { label: 'Knowledge base' },
    RELEASES_AND_DOCS: { label: 'Releases' },
    ANNOUNCEMENTS: {},
    KNOWN_ISSUES: {},
    COMPATIBILITY_MATRIX: {},
  },
  'HelpContentSource',
);

const snippets = pagedQuery(
  'helpContentSnippets',
  { filter: 'HelpContentSnippetsFilterInput!' },
  { id: str, title: str, description: str, category: str, source: str, lastUpdated: str, link: str },
);
const page = query('productDocumentation', { id: 'String!' }, { title: str, contents: [node] });
const PARTS = {
  summary: [node],
  environment: [node],
  cause: [node],
  resolution: [node],
  notes: [node],
} as const;
const article = query('knowledgeBaseArticle', { id: 'String!' }, { title: str, ...PARTS });

type Snippet = NodeOf<typeof snippets>;

const search = ({ api }: Session, text?: string, from?: InputOf<'HelpContentSource'>) =>
  api.pages(snippets, {
    filter: { query: text, source: from, initiator: 'USER', productDocumentationTypes: [] },
  });

async function textOf({ api }: Session, id: string, isArticle?: boolean) {
  const lines = (part: string, nodes: Parameters<typeof linesOf>[0]) =>
    linesOf(nodes).map((text) => ({ part, text }));
  if (isArticle) {
    const found = await api.send(article, { id });
    if (found)
      return (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) => lines(part, found[part]));
  } else {
    const found = await api.send(page, { id });
    if (found) return lines('contents', found.contents);
  }
  throw new RsctlError('not-found', `No help page has the id ${id}.`);
}

const fields = {
  id: (one: Snippet) => one.id,
  name: { label: 'Title', value: (one: Snippet) => one.title },
  source: { kind: 'enum', of: source, value: (one: Snippet) => one.source },
  category: (one: Snippet) => one.category || null,
  description: (one: Snippet) => one.description || null,
  updatedAt: { kind: 'time', value: (one: Snippet) => one.lastUpdated },
  url: (one: Snippet) => one.link,
} as const;

export default defineResource<Snippet>()({
  name: 'help-article',
  room: 'settings',
  summary: "The console's help center and release notes",
  examples: ['help-article list --search snapshot', 'help-article get "Take an on-demand snapshot"'],
  filters: {
    search: { type: 'text', help: 'Words to look for' },
    source: { type: 'choice', of: source, help: 'Only from this source' },
  },
  list: (session, { filters }) => search(session, filters.search, filters.source),
  fields,
  columns: ['name', 'source', 'updatedAt', 'id'],
  views: {
    'release-notes': defineList<Snippet>()({
      summary: "List the console's release notes",
      examples: ['help-article release-notes'],
      list: (session) => search(session, undefined, 'RELEASES_AND_DOCS'),
      fields,
      columns: ['name', 'updatedAt', 'url'],
    }),
    read: defineList<{ part: string; text: string }>()({
      summary: 'Print a page of the product documentation or the knowledge base',
      examples: ['help-article read on-demand', 'help-article read kb-1042 --knowledge-base'],
      filters: {
        id: { type: 'text', required: true, positional: true, help: "The page's id" },
        knowledgeBase: { type: 'boolean', help: 'It is an article of the knowledge base' },
      },
      list: (session, { filters }) => textOf(session, filters.id, filters.knowledgeBase),
      fields: { part: { kind: 'enum', value: (line) => line.part }, text: (line) => line.text },
      columns: ['text', 'part'],
    }),
  },
});
