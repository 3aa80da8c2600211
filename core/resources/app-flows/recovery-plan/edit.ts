import { isDeepStrictEqual } from 'node:util';
import { chooseOne } from '#core/base/choose';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  flow,
  mutation,
  num,
  str,
  type InputOf,
  type Session,
} from '#core/model';
import type { Stage } from '#core/model/action';
import { recoveryKind } from '../shared/enums';
import { assertNameIsFree, choicesIn, hydrationInput } from './create';
import { applyDraft, draftInputs, draftOf, factsOf, placeInput, type Draft } from './draft';
import { manage, placeOf, type Location, type RecoveryPlan } from './plans';
import { remember, rememberedPlans, type Remembered } from './remembered';
import { isPlatform, PLATFORMS } from './resources';
import { NEVER_IN_PLACE, scheduleChange, scheduleFacts, scheduleOf } from './schedule';
import { asInput, gistOf, membersIn, namesOf, settingsInput, settingsOf } from './settings';

const updatePlan = mutation(
  'updateRecoveryPlanV2',
  { input: 'UpdateRecoveryPlanV2Input!' },
  { recoveryPlan: { name: str, version: num, isHydrationEnabled: bool } },
);

const unreadable = ({ name }: RecoveryPlan, why: string) =>
  new RsctlError('failed', `${name} cannot be read back whole, so an edit could lose part of it: ${why}.`, {
    hint: 'Edit it in the browser.',
  });

/** An update replaces the plan, so all of it has to be in hand. */
async function readWhole(session: Session, plan: RecoveryPlan, sent?: Remembered) {
  const { workloadType: platform, sourceLocation: source, targetLocation: target } = plan;
  if (!isPlatform(platform)) throw unreadable(plan, 'rsctl does not know its type of workload');
  if (!source) throw unreadable(plan, 'the console does not give its source');
  const settings = await settingsOf(session, plan.id ?? '', true);
  if (settings.length === 0) throw unreadable(plan, 'the console gives no settings');
  if (!plan.lastRun && gistOf(settings) !== gistOf(sent?.settings ?? []))
    throw unreadable(plan, 'it was changed elsewhere, and the API shows no more of a plan that has not run');
  if (settings.some((one) => one.childRecoverySpecs?.length !== plan.numChildren))
    throw unreadable(plan, 'the console gives settings for only some of its workloads');
  const specs = present(membersIn(settings).map((one) => one.workloadRecoverySpec?.spec));
  if (specs.some((spec) => spec.addc ?? spec.adfr ?? spec.awsRdsInstance))
    throw unreadable(plan, 'it has settings for a directory or a database');
  return { settings, site: { platform, source, target: target ?? source } };
}

async function assertSameSite(session: Session, plan: RecoveryPlan, draft: Draft) {
  const { kind } = await choicesIn(session, { kind: draft.kind });
  const differs = (text: string | undefined, place?: Location | null) =>
    text !== undefined && text !== place?.locationId && text !== placeOf(place);
  if (
    (kind && kind !== plan.recoveryPlanType) ||
    differs(draft.source, plan.sourceLocation) ||
    differs(draft.target, plan.targetLocation)
  )
    throw usageError("A plan's kind, source and target cannot be edited.", 'Create another plan.');
}

export const edit = defineAction<RecoveryPlan>()({
  summary: "Change a plan's workloads, boot order, resources or scripts",
  examples: [
    'recovery-plan edit web-shop --pause 10 --no-hydration --yes',
    'recovery-plan edit erp-rollback --name erp-undo --yes',
  ],
  risk: 'disruptive',
  access: manage,
  targets: 'one',
  inputs: {
    name: { type: 'text', help: 'A new name' },
    ...draftInputs,
    workload: { ...draftInputs.workload, help: 'A workload to change or to add (default: change all)' },
    network: { type: 'text', help: 'The network for every adapter, or none, or keep' },
    remove: { type: 'text', many: true, help: 'A workload to take out of the plan' },
    priority: { type: 'integer', min: 0, help: 'The boot group; the lowest starts first' },
    type: { type: 'choice', of: recoveryKind, help: 'Change only the settings for this type of recovery' },
    ...hydrationInput,
  },
  async plan(session, plan, inputs) {
    const id = plan.id ?? '';
    const draft = await draftOf(session, inputs);
    await assertSameSite(session, plan, draft);
    const name = inputs.name ?? draft.name ?? plan.name ?? '';
    const before = plan.recoverySchedule?.scheduleInfo;
    const info = draft.schedule && scheduleOf(session, await choicesIn(session, draft.schedule), before);
    if (info && plan.recoveryPlanType === 'IN_PLACE_RECOVERY') throw usageError(`${name}: ${NEVER_IN_PLACE}`);
    const summary = `Edit the recovery plan ${plan.name}`;

    async function planUpdate(planning: Session) {
      const sent = (await rememberedPlans(planning)).find((one) => one.plan.id === id);
      const { settings, site } = await readWhole(planning, plan, sent);
      if (name !== plan.name) await assertNameIsFree(planning, name, id);
      const members = await namesOf(planning, settings);
      const gone = (inputs.remove ?? []).map((text) =>
        chooseOne('workload of the plan', text, members, { flag: '--remove' }),
      );
      const chosen = settings.filter(({ recoveryType }) => !inputs.type || recoveryType === inputs.type);
      if (chosen.length === 0) throw usageError(`${plan.name} has no settings for that --type.`);
      const given = draft.workloads.map(({ workload }) => workload);
      if (
        inputs.type &&
        (gone.length > 0 || given.some((one) => !members.some((member) => member.id === one.id)))
      )
        throw usageError('Workloads are added and removed for the whole plan, so leave out --type.');
      if (given.some((one) => gone.some((other) => other.id === one.id)))
        throw usageError('A workload cannot be both changed and removed.');
      const changed = await applyDraft(
        planning,
        site,
        draft,
        chosen,
        gone.map((one) => one.id),
      );
      const after = settings.map((one) => changed[chosen.indexOf(one)] ?? one);

      const known = sent?.plan.version === plan.version ? sent?.isHydrationEnabled : undefined;
      const isHydrationEnabled = inputs.hydration ?? draft.hydration ?? known;
      const recoverySpecMaps = after.map(settingsInput);
      if (
        name === plan.name &&
        isHydrationEnabled === known &&
        isDeepStrictEqual(recoverySpecMaps, settings.map(settingsInput))
      )
        return { unchanged: 'Already as asked.' };
      if (
        isHydrationEnabled == null &&
        PLATFORMS[site.platform].at === 'CDM' &&
        plan.recoveryPlanType !== 'IN_PLACE_RECOVERY'
      )
        throw usageError(
          `The API does not say whether ${plan.name} uses hydration, and an edit could turn it off.`,
          'Give --hydration or --no-hydration.',
        );
      const { version, recoveryPlanType, workloadType } = plan;
      const places = {
        sourceLocation: placeInput(site.source),
        targetLocation: plan.targetLocation && placeInput(plan.targetLocation),
      };
      const recoveryPlan = asInput({
        id,
        name,
        version,
        recoveryPlanType,
        workloadType,
        isHydrationEnabled,
        ...places,
      }) as InputOf<'RecoveryPlanV2Input'>;
      const hasScripts = membersIn(after).some((one) => one.workloadRecoverySpec?.spec?.vmwareVm?.postScript);
      return change(
        updatePlan,
        { input: { recoveryPlan, recoverySpecMaps } },
        {
          summary,
          facts: {
            Name: name === plan.name ? undefined : name,
            Removed: gone.map((one) => one.name ?? one.id).join(', ') || undefined,
            ...factsOf(after, (one) => [...members, ...given].find((other) => other.id === one)?.name ?? one),
          },
          warnings: present([
            !plan.lastRun && 'It has not run, so its name and hydration are sent as rsctl remembers them.',
            hasScripts &&
              'Post scripts are sent without their hash and time, which the API does not give back.',
          ]),
          async outcome({ recoveryPlan: now }, running) {
            const { lastRun, ...head } = plan;
            await remember(running, id, () => ({
              plan: {
                ...head,
                name,
                version: now?.version,
                numChildren: after[0]?.childRecoverySpecs?.length,
              },
              isHydrationEnabled: now?.isHydrationEnabled,
              settings: after,
              hasRun: lastRun !== undefined,
            }));
            return {};
          },
          verify: {
            // It takes the reply, since settings that already matched say nothing of a new name.
            shows: async (reading, reply) =>
              reply.recoveryPlan?.name === name &&
              gistOf(await settingsOf(reading, id, true)) === gistOf(after),
            lookWith: `recovery-plan get ${id}`,
          },
        },
      );
    }

    const stages: Stage[] = [{ summary: 'Change the plan', plan: planUpdate }];
    if (info && !isDeepStrictEqual(asInput(info), asInput(before)))
      stages.push({
        summary: 'Schedule its tests',
        plan: (planning) => scheduleChange(planning, plan, info),
      });
    return flow(session, { summary, facts: info && scheduleFacts(session, info) }, stages);
  },
});
