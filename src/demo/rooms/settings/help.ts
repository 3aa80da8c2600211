import { DAY, iso } from '#core/base/clock';
import { connection, contains, definePart, defineState, found, type PageArguments } from '../../kit';

const PAGES = [
  {
    id: 'on-demand',
    source: 'PRODUCT_DOCS',
    title: 'Take an on-demand snapshot',
    lines: ['Choose the workload.', 'Choose the SLA domain that keeps the snapshot.'],
  },
  {
    id: 'kb-1042',
    source: 'KB_ARTICLES',
    title: 'A snapshot fails while the guest is busy',
    lines: ['Restart the guest tools.', 'Back up again.'],
  },
  {
    id: 'release-12',
    source: 'RELEASES_AND_DOCS',
    title: 'What is new this month',
    lines: ['Searches are faster.'],
  },
];

function pageOf(source: string, id: string) {
  const { title, lines } = found(
    PAGES.find((page) => page.id === id && page.source === source),
    'Page',
    id,
  );
  const items = lines.map((text, at) => ({ index: at + 1, parentIndex: 0, tag: 'li', text }));
  const nodes = [{ index: 0, parentIndex: -1, tag: 'ol', text: '' }, ...items];
  return { title, contents: nodes, resolution: nodes, summary: [], environment: [], cause: [], notes: [] };
}

const insights = defineState('insights', (world) =>
  [
    {
      name: 'finance',
      priority: 'HIGH',
      application: 'DATA_DISCOVERY',
      message: 'Sensitive files are open to everyone',
    },
    {
      name: 'hr',
      priority: 'MEDIUM',
      application: 'USER_ACCESS',
      message: 'A dormant account can read sensitive files',
    },
    {
      name: 'web',
      priority: 'LOW',
      application: 'USER_ACTIVITY',
      message: 'More files were read than usual',
    },
  ].map(({ name, ...one }, at) => ({
    ...one,
    id: `5c1e0000-0000-4000-8000-00000000000${at + 1}`,
    resourceId: [...world.workloads.values()].find((workload) => contains(workload.name, name))?.id ?? '',
    createdAt: iso(world.anchor - (at + 1) * DAY),
    isRead: false,
    isDismissed: at === 2,
  })),
);

export default definePart({
  queries: {
    helpContentSnippets(args: PageArguments & { filter: { query?: string; source?: string } }, { world }) {
      const { query = '', source } = args.filter;
      const pages = PAGES.filter(
        (page) => contains(page.title, query) && (!source || page.source === source),
      );
      return connection(pages, args, (page) => ({
        ...page,
        category: '',
        description: page.lines.join(' '),
        lastUpdated: iso(world.anchor - 9 * DAY),
        link: `https://docs.acme.example/${page.id}`,
      }));
    },
    productDocumentation: ({ id }: { id: string }) => pageOf('PRODUCT_DOCS', id),
    knowledgeBaseArticle: ({ id }: { id: string }) => pageOf('KB_ARTICLES', id),
    entityInsights(args: PageArguments & { filter?: { snappableFid?: string; sid?: string } }, { world }) {
      const about = args.filter?.snappableFid ?? args.filter?.sid;
      const open = insights(world).filter((one) => !one.isDismissed && (!about || one.resourceId === about));
      return connection(open, args, (one) => one);
    },
  },
  mutations: {
    updateInsightState({ input }: { input: { insightId: string; isDismissed: boolean } }, { world }) {
      const insight = found(
        insights(world).find(({ id }) => id === input.insightId),
        'Insight',
        input.insightId,
      );
      insight.isDismissed = input.isDismissed;
      return { isInsightDismissed: insight.isDismissed };
    },
  },
});
