import type { Command } from 'commander';
import { spelledOut } from '#core/base/spelling';
import { loadResource } from '#core/catalog/resources';
import { listOf, verbsOf, type Resource } from '#core/model/resource';
import { offerFields } from '../offers';
import type { Context } from '../context';
import { addExamples, addHelpSection } from '../help';
import { addGetVerb, addListVerb, addSummaryVerb } from './read';

/** An example of several commands is about the last. */
const verbShownBy = (example: string) => example.split(' rsctl ').at(-1)?.split(' ')[1];

const keysOf = (fields: readonly { key: string; detail?: boolean }[], withDetail = true) =>
  fields.filter(({ detail }) => withDetail || !detail).map(({ key }) => key);

const inSentence = (title: string) => title.replace(/^[A-Z](?=[a-z])(?!aaS)/, (first) => first.toLowerCase());

async function addVerb(noun: Command, context: Context, resource: Resource, name: string): Promise<void> {
  const { rows, views, actions, feed } = resource;
  const verb = (summary: string, examples: readonly string[] = [], keys: string[] = []) => {
    const command = noun.command(name, { isDefault: name === resource.defaultVerb }).description(summary);
    if (keys.length > 0) addHelpSection(command, 'Fields', keys.join(', '));
    offerFields(command, keys);
    const all = [...new Set([...(rows?.examples ?? []), ...examples])];
    return addExamples(
      command,
      all.filter((example) => verbShownBy(example) === name),
    );
  };

  const [view, action, list] = [views[name], actions[name], listOf(resource)];
  if (view?.kind === 'summary') {
    addSummaryVerb(verb(view.summary, view.examples, keysOf(view.fields)), context, resource, view);
  } else if (view) {
    const things = inSentence(resource.title);
    const command = verb(
      name === 'list' && rows ? `List ${things}` : view.summary,
      view.examples,
      keysOf(view.fields, false),
    );
    addListVerb(name === 'list' ? command.alias('ls') : command, context, resource, view);
  } else if (action) {
    const command = verb(action.summary, action.examples);
    // What is added can be removed, also where the verb for that is `delete`.
    if (name === 'delete' && actions.add && !actions.remove) command.alias('remove');
    await (await import('./act')).addActionVerb(command, context, resource, action);
  } else if (name === 'get') {
    addGetVerb(
      verb(`Show one ${inSentence(spelledOut(resource.name))} in full`, [], keysOf(rows?.fields ?? [])),
      context,
      resource,
    );
  } else if (name === 'tail' && feed && list) {
    const { addTailVerb, tailKeys } = await import('./tail');
    addTailVerb(
      verb('Follow new records, as NDJSON', [], tailKeys(list)),
      context,
      resource.name,
      list,
      feed,
    );
  } else {
    (await import('./wait')).addWaitVerb(
      verb('Wait for the end, and exit with the outcome'),
      context,
      resource,
    );
  }
}

/** Gives a noun's command its verbs, all from the resource's declaration. Where `word` is one, that is enough: true. */
export async function addVerbs(noun: Command, context: Context, word?: string): Promise<boolean> {
  const resource = await loadResource(noun.name());
  const verbs = verbsOf(resource);
  const named = verbs.find((verb) => verb === word);
  for (const name of named ? [named] : verbs) await addVerb(noun, context, resource, name);
  const [sole] = verbs.length === 1 && resource.defaultVerb ? noun.commands : [];
  // The verb may be left out there, so its flags are the noun's.
  if (sole) noun.helpInformation = (given) => sole.helpInformation(given);
  else if (resource.defaultVerb && !named) {
    const line = `rsctl ${resource.name} ${resource.defaultVerb}`;
    addHelpSection(noun, 'Without a verb', `It runs ${line}. For its flags: ${line} --help`);
  }
  return named !== undefined;
}
