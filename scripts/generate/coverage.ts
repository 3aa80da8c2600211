import { equivalentOf } from '#core/navigation/equivalent';
import { ROOMS } from '#core/access/rooms';
import type { Route } from '#core/navigation/route';
import { ROUTES } from '#core/navigation/routes';
import { table } from './table';

const MARKS = ['whole', 'part', 'none'];

const INTRODUCTION = `# Coverage

Every page of the console that rsctl knows, and how much of its job rsctl does.

- **whole**: the command, with its noun's other verbs, does the page's job. A test shows that each parameter of the
  address reaches the command, and changes what it asks for or shows.
- **part**: it does some. The note says what is missing. It begins with "The API" where the public API has no call
  for that, and with "rsctl" where the gap is rsctl's own or another noun does the rest.
- **none**: no command does. \`rsctl open <route>\` opens the page.

\`rsctl route list\` prints the same. A tab may have a command of its own, which \`rsctl route resolve\` gives. A path marked † is [inferred](routes.md).
`;

export function coveragePage(commands: string[]): string {
  const markOf = (route: Route) => equivalentOf(route, commands)?.coverage ?? 'none';
  const counts = (routes: readonly Route[]) =>
    MARKS.map((mark) => routes.filter((route) => markOf(route) === mark).length);
  const cellsOf = (route: Route) => {
    const command = equivalentOf(route, commands);
    return [
      route.name,
      `\`/${route.path}\`${route.isInferred ? ' †' : ''}`,
      markOf(route),
      command ? `\`${command.line}\`` : '',
      command?.note ?? (route.redirect ? `Redirects: ${route.redirect.summary}.` : ''),
    ];
  };
  const rooms = Object.entries(ROOMS).map(([room, title]) => ({
    title,
    routes: ROUTES.filter((route) => route.room === room),
  }));
  return [
    INTRODUCTION,
    table(
      ['Room', 'Whole', 'Part', 'None'],
      [...rooms.map(({ title, routes }) => [title, ...counts(routes)]), ['All', ...counts(ROUTES)]],
    ),
    ...rooms.map(
      ({ title, routes }) =>
        `## ${title}\n\n${table(['Route', 'Path', 'Coverage', 'Command', 'Note'], routes.map(cellsOf))}`,
    ),
  ].join('\n');
}
