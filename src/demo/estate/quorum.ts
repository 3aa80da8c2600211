import { DAY, HOUR } from '#core/base/clock';
import { PERSONAS } from '../auth/personas';
import { ApiError, invalid } from '../base/errors';
import type { Fields } from '../base/part';
import { defineState } from '../base/state';
import type { World } from '../base/model';
import { drop, people, type Holder } from './people';

export interface QuorumRequest {
  id: string;
  rule: string;
  status: string;
  requester: string;
  description: string;
  needed: number;
  executionType?: string;
  template: Fields;
  log: { time: number; operation: string; authorName: string; comment: string }[];
  carryOut?(world: World): void;
}

const APPROVER = 'priya@acme.example';

const templateOf = (name: string, fields: Fields) => ({
  __typename: `${name}TprReqChangesTemplate`,
  ...fields,
});
const deleting = (email: string) => ({
  rule: 'DELETE_TPR_USER',
  template: templateOf('ManageUser', { users: [{ email }], groups: [] }),
  carryOut(world: World) {
    const user = people(world).users.find(({ name }) => name === email);
    if (user) drop(people(world).users, user);
  },
});

export const quorumRequests = defineState('quorumRequests', ({ anchor }): QuorumRequest[] => {
  const request = (number: number, requester: string, ago: number, needed: number) => ({
    id: `7a1c0de0-0000-4000-8000-00000000000${number}`,
    status: 'PENDING',
    requester,
    needed,
    log: [{ time: anchor - ago, operation: 'SUBMIT', authorName: requester, comment: '' }],
  });
  return [
    {
      ...request(1, 'svc-reporting', 7 * HOUR, 2),
      rule: 'DISABLE_GLOBAL_TOTP',
      description: 'Stop requiring MFA for all users',
      template: templateOf('Standard', {
        entries: [{ attribute: 'MFA required', oldValue: 'Yes', newValue: 'No' }],
      }),
    },
    {
      ...request(2, PERSONAS.tenant.email, DAY, 1),
      ...deleting('contractor@acme.example'),
      description: 'The contract has ended',
    },
    {
      ...request(3, PERSONAS.owner.email, 2 * DAY, 1),
      ...deleting(APPROVER),
      description: 'Moved to another team',
    },
    ...['STAGED', 'APPROVED'].map((status, index) => ({
      ...request(4 + index, PERSONAS.owner.email, 3 * DAY, 1),
      ...deleting('sam@acme.example'),
      status,
      executionType: 'ON_DEMAND',
      description: 'Leaves at the end of the month',
    })),
  ];
});

/** The one change that the demo holds. A mutation that fails is not journalled, so its request is seeded. */
export function holdDeletion(world: World, user: Holder): void {
  if (user.name !== APPROVER) return;
  const request = quorumRequests(world).find(({ id }) => id.endsWith('3'));
  if (request?.status !== 'PENDING') throw invalid('the demo holds this change only once');
  throw new ApiError(403, `Quorum request ${request.id} is awaiting approval.`);
}
