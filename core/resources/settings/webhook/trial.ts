import { change, flow, mutation, type InputOf, type Session } from '#core/model';
import type { Change } from '#core/model/action';
import { verdict } from './delivery';

const sendTest = mutation('sendTestMessageToWebhook', { input: 'SendTestMessageToWebhookInput!' }, verdict);

export const TEST_FIRST = {
  type: 'boolean',
  help: 'Send a test message first, and save only if it arrives',
} as const;

/** Saves only once the receiver has taken a test message. */
export function afterTrial(session: Session, input: InputOf<'SendTestMessageToWebhookInput'>, save: Change) {
  const { summary, facts, warnings, target } = save;
  const trial = 'Send a test message';
  return flow(session, { summary, facts, warnings, target }, [
    { summary: trial, plan: () => change(sendTest, { input }, { summary: trial }) },
    { summary, plan: () => save },
  ]);
}
