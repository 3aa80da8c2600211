import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { noun, str, type Data } from '#core/model';
import type { Item } from '#core/model/input';
import { parseOperations, suggestOperations } from '../role/permissions';
import { ANY_TYPE } from '../role/read';

export const selfServiceShape = { hierarchyRoot: str, inventoryWorkloadType: str, operations: [str] };

type SelfService = Data<typeof selfServiceShape>;
type Root = Item<{ root?: string }>;

export const rootInput = { type: 'reference', to: noun<Root['row']>('hierarchy'), many: true } as const;
export const selfServiceInputs = {
  selfService: {
    ...rootInput,
    help: 'An inventory root, such as vsphere, to which it may add its own objects',
  },
  selfServiceGrant: {
    type: 'text',
    many: true,
    suggest: suggestOperations,
    help: 'An operation that it gets on the objects that it adds',
  },
} as const;

function rootOf({ name, row }: Root): string {
  if (row.root) return row.root;
  throw usageError(`${name} is not an inventory root.`, 'See the roots with: rsctl hierarchy list');
}

/** Removes first, so naming a root on both sides replaces its operations. */
export function selfServiceAfter(
  held: readonly SelfService[],
  asked: { selfService?: Root[]; selfServiceGrant?: string[]; removeSelfService?: Root[] },
) {
  if (!asked.selfService !== !asked.selfServiceGrant)
    throw usageError('--self-service and --self-service-grant go together.');
  const operations = parseOperations(asked.selfServiceGrant);
  const gone = (asked.removeSelfService ?? []).map(rootOf);
  const permissions = structuredClone(held.filter((one) => !gone.includes(one.hierarchyRoot ?? '')));
  for (const hierarchyRoot of (asked.selfService ?? []).map(rootOf)) {
    const old = permissions.find(
      (one) => one.hierarchyRoot === hierarchyRoot && one.inventoryWorkloadType === ANY_TYPE,
    );
    if (old) old.operations = [...new Set([...present(old.operations), ...operations])];
    else permissions.push({ hierarchyRoot, inventoryWorkloadType: ANY_TYPE, operations });
  }
  return { permissions, operations };
}

export const describeSelfService = (all: readonly SelfService[] | null | undefined) =>
  present(all)
    .map((one) => `${one.hierarchyRoot}: ${present(one.operations).sort().join(', ')}`)
    .sort()
    .join('; ');
