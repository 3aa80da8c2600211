import { asSent } from '#core/console/api/operation';
import { RsctlError } from '#core/base/errors';
import { foldSpelling, kebabCase } from '#core/base/text';
import type { AccessRule } from '#core/access/rule';
import { findEntry, loadAllResources, loadResource } from '#core/catalog/resources';
import { verbsOf, type Resource } from '#core/model/resource';
import { resolveRoute, routeNamed } from '#core/navigation/resolve';
import { AREAS, roomAccess, type AreaName } from '#core/access/areas';
import { judge, type Params } from '#core/access/judge';
import { OPERATIONS } from '#core/access/operations';
import type { Standing } from '#core/access/standing';
import { denied, unknown, type AccessVerdict } from '#core/access/verdict';

/** Something that a user may or may not be allowed. */
export interface Question {
  name: string;
  kind: 'command' | 'operation' | 'route' | 'area' | 'room';
  rule?: AccessRule;
  params?: Params;
  isChange?: boolean;
}

const commandsOf = (resource: Resource) =>
  verbsOf(resource).map((verb): Question => {
    const action = resource.actions[verb];
    const { access: rule } = action ?? resource.views[verb] ?? resource.rows ?? {};
    return { name: `${resource.name} ${verb}`, kind: 'command', rule, isChange: action !== undefined };
  });

const places = (): Question[] => [
  ...Object.entries(roomAccess).map(([name, rule]): Question => ({ name, kind: 'room', rule })),
  ...(Object.keys(AREAS) as AreaName[])
    .filter((area) => area !== 'everyone' && !Object.hasOwn(roomAccess, kebabCase(area)))
    .map((area): Question => ({ name: kebabCase(area), kind: 'area', rule: area })),
];

export const allQuestions = async () => [...places(), ...(await loadAllResources()).flatMap(commandsOf)];

async function findCommand(text: string): Promise<Question | undefined> {
  const [noun = '', verb, ...more] = text.split(/\s+/);
  if (!verb || more.length > 0 || !findEntry(noun)) return undefined;
  const resource = await loadResource(noun);
  const command = commandsOf(resource).find(({ name }) => name === `${resource.name} ${verb}`);
  if (command) return command;
  throw new RsctlError('not-found', `There is no rule for "${text}".`, {
    hint: `Use one of: ${verbsOf(resource).join(', ')}.`,
  });
}

function findRoute(text: string): Question | undefined {
  const named = routeNamed(text);
  const resolved = named ? undefined : resolveRoute(text);
  const page = resolved?.route.access ? resolved : (resolved?.destination ?? resolved);
  const route = named ?? page?.route;
  if (!route) return undefined;
  // That a room is open to everyone says nothing of a page in it.
  const ofRoom = roomAccess[route.room] === 'everyone' ? undefined : roomAccess[route.room];
  return { name: route.name, kind: 'route', rule: route.access ?? ofRoom, params: page?.params };
}

const operation = (name: string): Question => ({ name, kind: 'operation', rule: { anyOf: [asSent(name)] } });

export async function findQuestion(given: string): Promise<Question> {
  const text = given.trim();
  if (text === '') return { name: '', kind: 'route' };
  if (OPERATIONS.includes(text)) return operation(text);
  const spelled = text.toUpperCase().replaceAll('-', '_');
  const isWord = /^[\w-]+$/.test(text);
  const found =
    (await findCommand(text)) ??
    (isWord ? places().find(({ name }) => foldSpelling(name) === foldSpelling(text)) : undefined) ??
    (OPERATIONS.includes(spelled) ? operation(spelled) : findRoute(text));
  if (found) return found;
  const similar = OPERATIONS.filter((name) => name.includes(spelled)).slice(0, 5);
  // The query string of a URL may hold a token.
  const shown = text.replace(/[?#].*/s, '').slice(0, 200);
  throw new RsctlError(
    'not-found',
    `"${shown}" is not a command, an operation, a route, an area or a room.`,
    {
      hint: similar.length > 0 ? `Did you mean ${similar.join(', ')}?` : 'See: rsctl auth can-i --list',
    },
  );
}

export function answerTo(question: Question, standing: Standing, isReadOnly: boolean): AccessVerdict {
  const { name, rule, params, isChange } = question;
  if (name === '') return denied('An empty route name is never allowed.');
  if (isChange && isReadOnly) return denied('This session is read-only.');
  return rule
    ? judge(rule, standing, params)
    : unknown('No rule is known for it, so only the console can tell.');
}
