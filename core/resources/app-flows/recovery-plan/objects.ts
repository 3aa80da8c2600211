import { present } from '#core/base/collections';
import { defineList, named, pagedQuery, str, type NodeOf } from '#core/model';
import { LIVE } from '#core/workloads/queries';
import { workloadType } from '#core/workloads/registry';
import { recoveryPlatform } from '../shared/enums';
import { PLATFORMS } from './resources';

const onCluster = { blueprintId: str, blueprintName: str };
const inCloud = { recoveryPlansInfo: [named] };
const machines = pagedQuery(
  'inventoryRoot',
  { typeFilter: '[HierarchyObjectTypeEnum!]', filter: '[Filter!]' },
  {
    ...named,
    objectType: str,
    '... on VsphereVm': onCluster,
    '... on NutanixVm': onCluster,
    '... on AwsNativeEc2Instance': inCloud,
    '... on AzureNativeVirtualMachine': inCloud,
  },
  { inside: { field: 'descendantConnection', arguments: ['typeFilter', 'filter'] } },
);

type Machine = NodeOf<typeof machines>;

const plansOf = ({ blueprintId: id, blueprintName: name, recoveryPlansInfo }: Machine) =>
  id ? [{ id, name }] : present(recoveryPlansInfo);

export const objects = defineList<Machine>()({
  summary: 'Machines that a plan can hold, and the plans that hold them',
  examples: ['recovery-plan objects --platform vsphere'],
  filters: { platform: { type: 'choice', of: recoveryPlatform, many: true, help: 'Only on this platform' } },
  list: ({ api }, { filters }) =>
    api.pages(machines, {
      typeFilter: (filters.platform?.map((one) => PLATFORMS[one]) ?? Object.values(PLATFORMS)).map(
        (one) => one.objectType,
      ),
      filter: LIVE,
    }),
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    type: { kind: 'enum', of: workloadType, value: (row) => row.objectType },
    plan: (row) =>
      plansOf(row)
        .map(({ name }) => name)
        .join(', ') || null,
    planId: (row) =>
      plansOf(row)
        .map(({ id }) => id)
        .join(', ') || null,
  },
  columns: ['name', 'type', 'plan'],
});
