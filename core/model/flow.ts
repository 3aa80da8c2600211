import { SECOND } from '#core/base/clock';
import type { DataRecord } from '#core/base/json';
import type { Session } from '#core/console/session';
import type { ChangeSpec, Outcome, PlannedChange, Stage } from './action';

type FlowSpec = Pick<ChangeSpec<unknown>, 'summary' | 'facts' | 'warnings' | 'risk' | 'target'>;

/**
 * A change of several calls, with one review and one result. The journal records each call, and a resume goes on from
 * where it broke off. So a check that the flow itself makes untrue, such as "no host has this name", belongs in its
 * stage. `risk` is that of the whole: a later stage that turns out worse is not sent.
 */
export async function flow(
  session: Session,
  spec: FlowSpec,
  stages: readonly Stage[],
): Promise<PlannedChange> {
  let carry: DataRecord = {};
  if (session.isInMidFlow)
    return {
      ...spec,
      flow: { stages, at: -1, carry },
      apply: () => Promise.reject(new Error('It has begun')),
    };
  let first: PlannedChange = { unchanged: 'Already as asked.' };
  for (const [at, stage] of stages.entries()) {
    first = await stage.plan(session, carry, false);
    if ('unchanged' in first) {
      carry = { ...carry, ...first.carry };
      continue;
    }
    const calls = stages.slice(at).map(({ summary }, index) => [`Step ${index + 1}`, summary] as const);
    return {
      ...first,
      ...spec,
      facts: { ...first.facts, ...spec.facts, ...(calls.length > 1 && Object.fromEntries(calls)) },
      warnings: [...(spec.warnings ?? []), ...(first.warnings ?? [])],
      flow: { stages, at, carry },
    };
  }
  return { ...first, target: spec.target };
}

const LOOKS = 120;

/** A step that happens at the provider: says what to do, then looks for twenty minutes. */
export const waiting = (
  summary: string,
  instruction: (carry: Record<string, unknown>) => string,
  look: (session: Session) => Promise<Outcome | undefined>,
): Stage => ({
  summary,
  ifCutOff: 'repeat',
  plan: (_, carry) => ({
    summary,
    async apply(session) {
      const message = instruction(carry);
      for (const line of message.split('\n')) session.notify({ level: 'info', message: line });
      for (let count = 0; count < LOOKS; count++) {
        const outcome = await look(session);
        if (outcome) return outcome;
        await session.clock.sleep(10 * SECOND, session.signal);
      }
      return { pending: true, message: `That has not happened yet. ${message}` };
    },
  }),
});
