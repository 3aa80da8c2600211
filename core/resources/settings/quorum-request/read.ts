import { present } from '#core/base/collections';
import { bool, defineEnum, named, num, pagedQuery, query, str, type Data, type Session } from '#core/model';
import { templateShape } from './changes';

const brief = {
  status: str,
  triggeredTprRule: str,
  orgName: str,
  updatedAt: str,
  requester: { email: str, username: str },
};
const whole = {
  ...brief,
  id: str,
  createdAt: str,
  expiresAt: str,
  executionType: str,
  isPotentialLastApprover: bool,
  triggeredTprRules: [str],
  triggeredTprPolicies: [{ name: str, status: str, quorumRequirement: num, approverIds: [str] }],
  statusLog: [{ timestamp: str, operation: str, authorName: str, comment: str }],
  details: {
    description: str,
    clusters: [named],
    inventoryObjects: [named],
    slaDomain: named,
    targetSlaDomain: named,
    editedPolicy: named,
    requestedChangesTemplate: templateShape,
  },
};

export type Request = Data<typeof whole>;

export const requests = pagedQuery(
  'tprRequestSummaries',
  { filter: 'TprRequestFilterInput' },
  { 'id: requestId': str, ...brief },
);
const oneRequest = query('tprRequestDetail', { tprRequestId: 'String!' }, whole);

export const readRequest = ({ api }: Session, tprRequestId: string) => api.find(oneRequest, { tprRequestId });

export const requestStatus = defineEnum(
  'request status',
  {
    PENDING: 'warning',
    STAGED: 'muted',
    APPROVED: 'progress',
    APPROVED_AND_SCHEDULED: 'progress',
    COMPLETED: 'success',
    DENIED: 'muted',
    CANCELED: 'muted',
    EXPIRED: 'muted',
    FAILED: 'critical',
  },
  'TprReqStatus',
);

export const requesterOf = ({ requester }: Request) => requester?.email || requester?.username;
export const rulesOf = (request: Request) => [
  ...new Set(present([request.triggeredTprRule, ...present(request.triggeredTprRules)])),
];
