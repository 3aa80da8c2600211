import { sameName } from '#core/base/choose';
import { RsctlError, usageError } from '#core/base/errors';
import { resolveInputs } from '#core/engine/read/inputs';
import { change, defineUntargetedAction, flow, mutation, str, type InputOf, type Session } from '#core/model';
import type { Stage } from '#core/model/action';
import type { Values } from '#core/model/input';
import { recoveryPlanType } from '../shared/enums';
import {
  applyDraft,
  draftInputs,
  draftOf,
  emptySettings,
  factsOf,
  placeInput,
  siteOf,
  targetInput,
} from './draft';
import { knownPlans, manage, placeOf } from './plans';
import { remember } from './remembered';
import { NEVER_IN_PLACE, scheduleChange, scheduleFacts, scheduleInputs, scheduleOf } from './schedule';
import { asInput, gistOf, settingsInput, settingsOf } from './settings';

const createPlan = mutation(
  'createRecoveryPlanV2',
  { input: 'CreateRecoveryPlanV2Input!' },
  { recoveryPlanId: str },
);

const RUNS_AS = {
  DISASTER_RECOVERY: ['FAILOVER', 'TEST_FAILOVER'],
  CYBER_RECOVERY: ['CYBER'],
  IN_PLACE_RECOVERY: ['INPLACE'],
};

export const hydrationInput = {
  hydration: { type: 'boolean', negatable: true, help: 'Keep copies of the disks ready at the target' },
} as const;

const choices = {
  kind: { type: 'choice', of: recoveryPlanType, help: 'What the plan is for (default: isolated)' },
  ...scheduleInputs,
} as const;

/** A file's words, read as the flags of the same names are. */
export const choicesIn = async (session: Session, raw: Record<string, string | string[] | undefined>) =>
  (await resolveInputs(session, choices, raw).catch((error: unknown) => {
    throw error instanceof RsctlError ? error.reword(`In --file: ${error.message}`) : error;
  })) as Values<typeof choices>;

export async function assertNameIsFree(session: Session, name: string, ownId?: string | null) {
  const other = (await knownPlans(session)).find((one) => one.id !== ownId && sameName(one.name ?? '', name));
  if (other)
    throw usageError(
      `A plan is already named ${other.name}.`,
      `See it with: rsctl recovery-plan get ${other.id}`,
    );
}

export const create = defineUntargetedAction({
  summary: 'Create a recovery plan',
  examples: [
    'recovery-plan create payments --workload app-01 --workload billing-01 --in-order --host esx-lon-02 --datastore lon-ssd-01',
    'recovery-plan create --file recovery-plan.yaml',
  ],
  risk: 'reversible',
  access: manage,
  inputs: {
    name: { type: 'text', positional: true, help: "The plan's name" },
    kind: choices.kind,
    ...targetInput,
    ...draftInputs,
    ...hydrationInput,
    ...scheduleInputs,
  },
  steps: [
    {
      title: 'Plan',
      inputs: ['name', 'workload', 'kind', 'target', 'file'],
      needs: ['name', 'workload'],
      unless: { name: ['file'], workload: ['file'] },
    },
    { title: 'Destination', inputs: ['host', 'datastore', 'network', 'hydration'] },
    { title: 'Boot order', inputs: ['inOrder', 'pause', 'postScript'] },
    { title: 'Schedule', inputs: ['every', 'firstRun', 'email'] },
  ],
  async plan(session, inputs) {
    const draft = await draftOf(session, inputs);
    const name = inputs.name ?? draft.name;
    if (!name) throw usageError('Give the plan a name.');
    const filed = await choicesIn(session, { kind: draft.kind, ...draft.schedule });
    const kind = inputs.kind ?? filed.kind ?? 'CYBER_RECOVERY';
    const site = await siteOf(session, draft);
    const isElsewhere = site.source.locationId !== site.target.locationId;
    if (kind === 'IN_PLACE_RECOVERY' && isElsewhere) throw usageError('An in-place plan takes no --target.');
    if (kind === 'DISASTER_RECOVERY' && !draft.target) throw usageError('A disaster plan needs --target.');
    const { every = filed.every, firstRun = filed.firstRun, email = filed.email } = inputs;
    const info = (every ?? firstRun ?? email) ? scheduleOf(session, { every, firstRun, email }) : undefined;
    if (info && kind === 'IN_PLACE_RECOVERY') throw usageError(`${name}: ${NEVER_IN_PLACE}`);
    const settings = await applyDraft(
      session,
      site,
      draft,
      RUNS_AS[kind].map((type) => emptySettings(site, type)),
    );
    const isHydrationEnabled = inputs.hydration ?? draft.hydration ?? false;
    const head = { name, recoveryPlanType: kind, workloadType: site.platform };
    const places = { sourceLocation: placeInput(site.source), targetLocation: placeInput(site.target) };
    const recoveryPlan = asInput({
      ...head,
      ...places,
      isHydrationEnabled,
    }) as InputOf<'RecoveryPlanV2Input'>;
    const summary = `Create the recovery plan ${name}`;

    const creating: Stage = {
      summary: 'Create the plan',
      async plan(planning) {
        await assertNameIsFree(planning, name);
        return change(
          createPlan,
          { input: { recoveryPlan, recoverySpecMaps: settings.map(settingsInput) } },
          {
            summary,
            async outcome({ recoveryPlanId: id }, running) {
              if (!id) throw new RsctlError('outcome-unknown', 'The console gave no id for the plan.');
              const plan = {
                ...head,
                id,
                numChildren: draft.workloads.length,
                sourceLocation: site.source,
                targetLocation: site.target,
              };
              await remember(running, id, () => ({ plan, settings, isHydrationEnabled }));
              return { data: { planId: id }, carry: { id } };
            },
            verify: {
              shows: async (after, reply) =>
                gistOf(await settingsOf(after, reply.recoveryPlanId ?? '')) === gistOf(settings),
              lookWith: 'recovery-plan list',
            },
          },
        );
      },
    };
    const scheduling: Stage[] = info
      ? [
          {
            summary: 'Schedule its tests',
            plan: (planning, { id }) => scheduleChange(planning, { id: id as string, name }, info),
          },
        ]
      : [];
    const facts = {
      Kind: recoveryPlanType.describe(kind).label,
      Source: placeOf(site.source),
      Target: placeOf(site.target),
      ...factsOf(
        settings,
        (id) => draft.workloads.find(({ workload }) => workload.id === id)?.workload.name ?? id,
      ),
      ...(info && scheduleFacts(session, info)),
    };
    return flow(session, { summary, facts, target: { id: null, name } }, [creating, ...scheduling]);
  },
});
