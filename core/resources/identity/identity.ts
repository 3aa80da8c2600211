import { defineLanding } from '#core/engine/dashboards/define';
import { bool, change, defineUntargetedAction, mutation, opaque, query, type Session } from '#core/model';
import { raisedByDay } from '#core/resources/posture/shared/violation-views';
import alert, { ALERT_TYPES } from './identity-alert';
import violation, { VIOLATION_TYPES } from './identity-violation';
import principal from './principal';

const setupState = query('isIdentitySecurityRoleAssignmentComplete', {}, bool);
const setSetupState = mutation(
  'setIsIdentitySecurityRoleAssignmentComplete',
  { irRoomConfigured: 'Boolean!' },
  opaque,
);

const isSetUp = ({ api }: Session) => api.send(setupState, {});

const completeSetup = defineUntargetedAction({
  summary: 'Mark the setup of identity resilience as complete',
  examples: ['identity complete-setup'],
  risk: 'reversible',
  access: { anyOf: ['MANAGE_IDENTITY_RESILIENCY'] },
  inputs: { undo: { type: 'boolean', help: 'Mark it as not complete' } },
  async plan(session, { undo }) {
    const wanted = !undo;
    const state = wanted ? 'complete' : 'not complete';
    if ((await isSetUp(session)) === wanted) return { unchanged: `Already marked as ${state}.` };
    return change(
      setSetupState,
      { irRoomConfigured: wanted },
      {
        summary: `Mark identity setup as ${state}`,
        warnings: ['This only sets the mark. It assigns no roles and connects no directory.'],
        verify: {
          shows: async (after) => (await isSetUp(after)) === wanted,
          lookWith: 'identity',
        },
      },
    );
  },
});

const columns = ['name', 'severity', 'subject', 'policy'];

export default defineLanding({
  room: 'identity',
  summary: 'Which identities are at risk, and what just happened to them',
  access: 'identity',
  route: 'identity_resiliency/dashboard',
  figures: {
    isSetUp: { label: 'Setup complete', kind: 'boolean', load: isSetUp },
    openAlerts: { opens: { resource: alert }, tone: 'critical', trend: raisedByDay(ALERT_TYPES) },
    openViolations: { opens: { resource: violation }, tone: 'warning', trend: raisedByDay(VIOLATION_TYPES) },
    highRiskIdentities: { opens: { resource: principal, filters: { risk: ['high'] } }, tone: 'critical' },
    privilegedIdentities: { opens: { resource: principal, filters: { privileged: true } } },
  },
  tables: {
    alerts: { opens: { resource: alert }, columns },
    violations: { opens: { resource: violation }, columns },
  },
  actions: { 'complete-setup': completeSetup },
});
