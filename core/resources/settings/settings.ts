import { defineLanding } from '#core/engine/dashboards/define';
import quorumRequest from './quorum-request';
import serviceAccount from './service-account';
import supportAccess from './support-access';
import user from './user';

const pending = { resource: quorumRequest, filters: { status: 'pending' } };
const locked = { resource: user, filters: { locked: true } };

export default defineLanding({
  room: 'settings',
  summary: 'Who has access, and what awaits approval',
  route: 'settings',
  figures: {
    pendingRequestCount: { label: 'Awaiting approval', opens: pending, tone: 'warning' },
    lockedUserCount: { label: 'Locked users', opens: locked, tone: 'warning' },
    openSupportAccessCount: {
      label: 'Open support access',
      opens: { resource: supportAccess, filters: { open: true } },
      tone: 'warning',
    },
    userCount: { label: 'Users', opens: { resource: user } },
    serviceAccountCount: { label: 'Service accounts', opens: { resource: serviceAccount } },
  },
  tables: {
    pendingRequests: {
      label: 'Awaiting approval',
      opens: pending,
      columns: ['rule', 'requester', 'updatedAt'],
    },
    lockedUsers: { opens: locked, columns: ['name', 'lockReason', 'lockedAt'] },
  },
});
