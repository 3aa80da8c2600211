import { childrenOf, HIERARCHY, rootNode, type HierarchyNode } from './hierarchy/browse';
import { hierarchyRows } from './hierarchy/fields';
import { regions } from './hierarchy/regions';
import { hierarchyRoot } from './hierarchy/roots';
import { defineResource } from '#core/model';

export default defineResource<HierarchyNode>()({
  name: 'hierarchy',
  title: 'Hierarchy',
  room: 'data-protection',
  summary: 'The inventory as a tree, from its roots down to the workloads',
  examples: [
    'hierarchy list',
    'hierarchy list vsphere',
    'hierarchy list vcenter-fra.acme.example',
    'hierarchy list acme-aws-prod',
    'hierarchy get vcenter-fra.acme.example',
  ],
  route: 'inventory_hierarchy/all',
  ...hierarchyRows,
  filters: {
    parent: {
      type: 'reference',
      to: HIERARCHY,
      positional: true,
      help: 'A root, or the name or id of an object. Without it, the roots are listed',
    },
  },
  list: (session, { filters: { parent } }) =>
    parent
      ? childrenOf(session, parent.row)
      : Promise.resolve(
          hierarchyRoot.keys.map(rootNode).sort((a, b) => ((a.id ?? '') < (b.id ?? '') ? -1 : 1)),
        ),
  views: { regions },
  columns: ['name', 'type', 'workloads', 'cluster', 'sla', 'slaAssignment'],
});
