import { present } from '#core/base/collections';
import { slaAssignment } from '#core/enums/protection';
import { isUuid } from '#core/base/ids';
import type { FieldSpecs } from '#core/model/field';
import { linkTo } from '#core/model/links';
import type { Child } from '#core/model/resource';
import { containerPath } from '#core/navigation/containers';
import { workloadPath } from '#core/navigation/inventory-areas';
import { findWorkloadType } from '#core/workloads/registry';
import { realSla } from '#core/workloads/workload';
import { anyObjectType } from '../shared/object-type';
import { nodeById, nodesNamed, type HierarchyNode } from './browse';
import { hierarchyRoot } from './roots';

/** The console gives a path from the nearest parent upwards. */
export function locationOf({ location, logicalPath, physicalPath }: HierarchyNode) {
  const path = present(logicalPath?.length ? logicalPath : physicalPath);
  return (
    location ??
    (path
      .map((step) => step.name)
      .reverse()
      .join(' / ') ||
      undefined)
  );
}

const fields = {
  id: {
    value: (node) => node.id,
    link: (node) => findWorkloadType(node.objectType) && linkTo('workload', node.id),
  },
  name: (node) => node.name,
  type: { kind: 'enum', of: anyObjectType, value: (node) => node.objectType },
  isWorkload: { kind: 'boolean', value: (node) => findWorkloadType(node.objectType) !== undefined },
  cluster: (node) => node.cluster?.name,
  clusterId: (node) => node.cluster?.id,
  location: locationOf,
  sla: (node) => realSla(node.effectiveSlaDomain)?.name,
  slaId: (node) => realSla(node.effectiveSlaDomain)?.id,
  slaAssignment: {
    kind: 'enum',
    of: slaAssignment,
    label: 'Assignment',
    value: (node) => node.slaAssignment,
  },
  workloads: { kind: 'number', value: (node) => node.numWorkloadDescendants },
  isRelic: { kind: 'boolean', value: (node) => node.isRelic },
  isReplica: { kind: 'boolean', value: (node) => node.isReplica },
  workloadKind: (node) => findWorkloadType(node.objectType)?.word,
} satisfies FieldSpecs<HierarchyNode>;

const children: Child<HierarchyNode>[] = [
  { title: 'Contents', resource: 'hierarchy', filters: ({ id }) => ({ parent: id ?? '' }) },
  { title: 'Workloads', resource: 'workload', filters: ({ id }) => ({ within: id ?? '' }) },
];

/** What the nouns whose rows are hierarchy objects share. */
export const hierarchyRows = {
  access: 'inventory',
  fields,
  children,
  isId: (text: string) => isUuid(text) || hierarchyRoot.find(text) !== undefined,
  get: nodeById,
  find: nodesNamed,
  distinguishBy: ['type', 'cluster', 'location'],
  notLiveAs: (node: HierarchyNode) => (node.isReplica ? 'replica' : node.isRelic ? 'relic' : undefined),
  rowRoute(node: HierarchyNode) {
    const { id, objectType } = node;
    const type = findWorkloadType(objectType);
    return id && type ? workloadPath(id, type.word, node) : containerPath(id, objectType);
  },
} as const;
