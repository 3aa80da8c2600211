import type { Command } from 'commander';
import { listedSubjectOf } from '#core/engine/plan';
import { loadResource } from '#core/model/catalog';
import { listOf } from '#core/model/resource';
import { offerFields } from '../completion/offers';
import type { Context } from '../context';
import { addExamples, addHelpSection } from '../help';
import { addActionVerb } from './act';
import { addGetVerb, addListVerb, addSummaryVerb } from './read';
import { addWaitVerb } from './wait';

/** An example of several commands is about the last. */
const verbShownBy = (example: string) => example.split(' rsctl ').at(-1)?.split(' ')[1];

/** Gives a noun's command its verbs, all from the resource's declaration. */
export async function addVerbs(noun: Command, context: Context): Promise<void> {
  const resource = await loadResource(noun.name());
  const { rows, views, actions } = resource;
  const verb = (
    name: string,
    summary: string,
    examples: readonly string[] = [],
    fields?: { key: string }[],
  ) => {
    const command = noun.command(name, { isDefault: name === resource.defaultVerb }).description(summary);
    const keys = fields?.map((field) => field.key) ?? [];
    if (keys.length > 0) addHelpSection(command, 'Fields', keys.join(', '));
    offerFields(command, keys);
    const all = new Set([...(rows?.examples ?? []), ...examples]);
    addExamples(
      command,
      [...all].filter((example) => verbShownBy(example) === name),
    );
    return command;
  };
  const addView = (name: string) => {
    const view = views[name];
    if (view?.kind === 'summary')
      addSummaryVerb(verb(name, view.summary, view.examples, view.fields), context, resource, view);
    if (view?.kind !== 'list') return;
    const summary =
      name === 'list' && rows
        ? `List ${resource.title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`
        : view.summary;
    const command = verb(
      name,
      summary,
      view.examples,
      view.fields.filter((field) => !field.detail),
    );
    addListVerb(name === 'list' ? command.alias('ls') : command, context, resource, view);
  };

  addView('list');
  if (rows) addGetVerb(verb('get', `Show one ${resource.name} in full`, [], rows.fields), context, resource);
  for (const name of Object.keys(views)) if (name !== 'list') addView(name);
  const list = listOf(resource);
  if (resource.feed && list) {
    const { addTailVerb, tailKeys } = await import('./tail');
    const fields = tailKeys(list).map((key) => ({ key }));
    addTailVerb(
      verb('tail', 'Follow new records, as NDJSON', [], fields),
      context,
      resource.name,
      list,
      resource.feed,
    );
  }
  if (resource.job)
    addWaitVerb(verb('wait', 'Wait for the end, and exit with the outcome'), context, resource);
  for (const [name, action] of Object.entries(actions)) {
    const command = verb(name, action.summary, action.examples);
    addActionVerb(command, context, resource, action, await listedSubjectOf(resource, action));
  }
}
