import { present } from '#core/base/collections';
import { inTurn, type HierarchyNode } from './hierarchy/browse';
import { hierarchyRows } from './hierarchy/fields';
import { searchObjects } from './hierarchy/queries';
import { defineResource, idsOf, mapPages } from '#core/model';
import { workloadScope } from '#core/workloads/filters';
import { reportedWorkloads, type Reported } from '#core/workloads/queries';

const asNode = (row: Reported): HierarchyNode => ({
  id: row.fid,
  name: row.name,
  objectType: row.objectType,
  cluster: row.cluster,
  location: row.location,
  effectiveSlaDomain: row.slaDomain,
  isRelic: row.objectState ? row.objectState === 'RELIC' : null,
});

export default defineResource<HierarchyNode>()({
  name: 'search',
  title: 'Search results',
  room: 'data-protection',
  summary: 'Find workloads, hosts and what holds them, by name',
  examples: [
    'search list web',
    'search list web --cluster london-01',
    'search list ^crm-0[1-3] --regex',
    'search get app-01',
  ],
  route: 'search',
  defaultVerb: 'list',
  ...hierarchyRows,
  filters: {
    text: { type: 'text', positional: true, required: true, help: 'Part of a name' },
    regex: { type: 'boolean', help: 'Read the text as a regular expression' },
    cluster: workloadScope.cluster,
  },
  list({ api }, { filters: { text, regex, cluster } }) {
    const filter = present([
      { field: regex ? 'REGEX' : 'NAME', texts: [text] },
      cluster && { field: 'CLUSTER_ID', texts: idsOf(cluster) },
    ]);
    const objects = api.pages(searchObjects, { filter, sortBy: 'NAME', sortOrder: 'ASC' });
    if (regex) return objects;
    // The console's search leaves out some types, which the reporting copy has.
    const reported = api.pages(reportedWorkloads, {
      filter: { searchTerm: text, cluster: cluster && { id: idsOf(cluster) } },
      sortBy: 'Name',
      sortOrder: 'ASC',
    });
    return inTurn([objects, mapPages(reported, (rows) => rows.map(asNode))]);
  },
  columns: ['name', 'type', 'cluster', 'sla', 'location'],
});
