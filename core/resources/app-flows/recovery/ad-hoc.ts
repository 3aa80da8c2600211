import { usageError } from '#core/base/errors';
import { defineUntargetedAction } from '#core/model';
import { applyDraft, draftInputs, draftOf, emptySettings, siteOf, targetInput } from '../recovery-plan/draft';
import { choicesIn } from '../recovery-plan/create';
import { runInputs, runOf } from '../recovery-plan/start';

export const startAdHoc = defineUntargetedAction({
  summary: 'Start an isolated recovery without a plan',
  examples: ['recovery start --workload app-01 --host esx-lon-02 --datastore lon-ssd-01 --yes --wait'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_ORCHESTRATED_RECOVERY'] },
  startsJob: true,
  inputs: {
    ...draftInputs,
    workload: { ...draftInputs.workload, help: 'A workload to recover' },
    ...targetInput,
    ...runInputs,
    name: { type: 'text', help: "The recovery's name (default: ad-hoc, with the time)" },
  },
  steps: [
    { title: 'Workloads', inputs: ['workload', 'file'], needs: ['workload'], unless: { workload: ['file'] } },
    { title: 'Destination', inputs: ['target', 'host', 'datastore', 'network'] },
  ],
  async plan(session, inputs) {
    const draft = await draftOf(session, inputs);
    const { kind = 'CYBER_RECOVERY' } = await choicesIn(session, { kind: draft.kind });
    if (kind !== 'CYBER_RECOVERY' || draft.schedule || draft.hydration)
      throw usageError(
        'A recovery without a plan is isolated, and has no schedule or hydration.',
        'Create a plan for those.',
      );
    const site = await siteOf(session, draft);
    const [settings] = await applyDraft(session, site, draft, [emptySettings(site, 'CYBER')]);
    const plan = { name: draft.name ?? 'ad-hoc', workloadType: site.platform };
    return runOf(session, plan, { ...settings, target: site.target }, inputs);
  },
});
