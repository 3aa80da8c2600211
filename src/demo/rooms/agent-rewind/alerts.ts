import { HOUR } from '#core/base/clock';
import { addEvent, definePart, stableUuid } from '../../kit';

const ALERTS = [
  [30, 'No bulk deletes', 'invoice-agent tried to delete 212 records'],
  [77, 'Approved tools only', 'support-agent called a tool that is not approved'],
] as const;

export default definePart({
  seed(world) {
    for (const [hoursAgo, name, message] of ALERTS) {
      addEvent(world, {
        type: 'AGENT_CLOUD_SECURITY_ALERT',
        object: { id: stableUuid('agent policy', name), name, type: 'AGENT_CLOUD_POLICY', location: '' },
        steps: [{ time: world.anchor - hoursAgo * HOUR, status: 'Warning', message }],
      });
    }
  },
});
