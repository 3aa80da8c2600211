import { resultStatus } from '#core/engine/change/result';
import { defineRunAction, isChange, type Step } from '#core/engine/change/plan';
import { defineList, defineSingleton } from '#core/model';
import type { Resource } from '#core/model/resource';
import { draft } from './runbook/draft';

const source = {
  file: { type: 'text', positional: true, required: true, help: 'The runbook, as YAML or JSON' },
  var: { type: 'text', many: true, help: 'NAME=VALUE, for ${NAME} in the runbook' },
} as const;

const loadEngine = () =>
  Promise.all([import('#core/engine/runbook/read'), import('#core/engine/runbook/plan')]);

const changeOf = ({ change }: Step) => (isChange(change) ? change : undefined);

const check = defineList<Step>()({
  summary: 'Check a runbook and resolve its targets, and list what it would do',
  examples: ['runbook check ransomware.yaml'],
  filters: source,
  async list(session, { filters }) {
    const [{ readRunbook }, { planRunbook }] = await loadEngine();
    return (await planRunbook(session, runbook, await readRunbook(session.host, filters.file, filters.var)))
      .steps;
  },
  fields: {
    stage: (step) => step.section?.stage,
    step: (step) => step.section?.step,
    id: (step) => step.target.id,
    name: (step) => step.target.name,
    status: { kind: 'enum', of: resultStatus, value: (step) => (changeOf(step) ? 'planned' : 'unchanged') },
    risk: (step) => changeOf(step)?.risk,
    message: ({ change }) => (isChange(change) ? change.summary : change.unchanged),
    recoveryPoint: (step) => changeOf(step)?.facts?.['Recovery point'],
    warnings: { kind: 'list', value: (step) => [...(changeOf(step)?.warnings ?? [])] },
  },
  columns: ['stage', 'message', 'risk', 'recoveryPoint', 'warnings'],
});

const run = defineRunAction<undefined>()({
  summary: 'Run a runbook: its stages in order, after one review',
  examples: ['runbook run ransomware.yaml --yes'],
  targets: 'none',
  inputs: {
    ...source,
    approve: { type: 'text', many: true, help: 'Give this approval in advance, by its id or its stage' },
    evidence: { type: 'text', help: 'A folder for the proof: JSON, JUnit and a page to print' },
  },
  async planRun(session, _, inputs) {
    const [{ readRunbook }, { planRunbook }] = await loadEngine();
    const book = await readRunbook(session.host, inputs.file, inputs.var);
    return planRunbook(session, runbook, book, { approved: inputs.approve, evidence: inputs.evidence });
  },
});

const runbook: Resource = defineSingleton({
  name: 'runbook',
  room: 'app-flows',
  summary: 'A whole recovery in order, from a file: stages of actions, programs and approvals',
  views: { check },
  actions: { run, new: draft },
});

export default runbook;
