import fuzzysort from 'fuzzysort';
import { kebabCase } from '#core/base/text';
import type { Resource } from '#core/model/resource';
import { equivalentOf } from '#core/navigation/equivalent';
import { parametersOf, routeNamed } from '#core/navigation/resolve';
import { ROUTES } from '#core/navigation/routes';
import type { App } from '#tui/app/app';
import type { Layer } from '#tui/kit/keys/dispatcher';
import { nounLocation, OWN_COMMANDS } from '#tui/navigation/destination';
import { goTo, isAddress } from '#tui/app/go-to';
import { narrowedLocation, openByName } from './by-name';
import { commandIn, COMMANDS } from './commands';

export interface Entry {
  /** What Tab puts on the line. */
  text: string;
  note: string;
  /** Other words that it is found by. */
  title?: string;
  /** Among equal matches, the higher comes first. */
  weight: number;
  /** A near miss must not run it: it has to be typed in full, or picked. */
  isExacting?: boolean;
  run?(): void;
}

/** Longer text is no name, and matching it would only be slow. */
const LONGEST_QUERY = 80;
const WEAKEST_MATCH = 0.25;

export const wordFor = ({ name, aliases, rows }: Resource) => (rows ? (aliases[0] ?? name) : name);

/** The Ctrl chords of the screen under the palette, by name. */
export const chordEntries = (layers: readonly Layer[], { session }: App): Entry[] =>
  layers
    .filter(({ level }) => level === 'screen' || level === 'widget')
    .flatMap((layer) =>
      Object.entries(layer.map.bindings)
        .filter(
          ([name, { keys }]) => layer.enabled.includes(name) && keys.some((key) => key.startsWith('ctrl-')),
        )
        .map(([name, { label }]) => ({
          text: kebabCase(name),
          note: session.display.t(label, {}, 'action'),
          weight: 0.9,
          run: () => layer.run(name),
        })),
    );

export function entriesOf({ resources, session }: App, profiles: readonly string[]): Entry[] {
  const { t } = session.display;
  const commands = Object.entries(COMMANDS).map(([text, { label }]) => ({
    text,
    note: t(label, {}, 'action'),
    weight: 0.95,
  }));
  const nouns = resources.flatMap((resource) => [
    {
      text: wordFor(resource),
      note: t(resource.summary),
      title: t(resource.title),
      // Where little is typed, the everyday nouns should lead.
      weight: resource.room === 'data-protection' ? 1.1 : 1,
    },
    ...Object.entries(resource.views)
      .slice(1)
      .map(([verb, view]) => ({ text: `${resource.name} ${verb}`, note: t(view.summary), weight: 0.85 })),
  ]);
  const routes = ROUTES.filter((route) => parametersOf(route).every(({ isOptional }) => isOptional)).map(
    (route) => ({
      text: route.name,
      note: equivalentOf(route, OWN_COMMANDS) ? t(route.title) : `${t(route.title)} · ${t('Browser only')}`,
      weight: 0.7,
    }),
  );
  const accounts = profiles.map((name) => ({
    text: `profile ${name}`,
    title: `ctx ${name}`,
    note: t('Switch profile'),
    weight: 0.9,
    isExacting: true,
  }));
  const all: Entry[] = [...commands, ...nouns, ...routes, ...accounts];
  return all.filter(({ text }, at) => all.findIndex((other) => other.text === text) === at);
}

/** Whether the text means something as it stands, so that no guess may take its place. */
export const isComplete = (text: string, app: App) =>
  isAddress(text) ||
  text.includes('/') ||
  Boolean(
    commandIn(text) ?? nounLocation(text, app.resources) ?? routeNamed(text) ?? narrowedLocation(text, app),
  );

/** For text that may be the name of an object. */
export const nameEntry = (text: string, app: App): Entry => ({
  text,
  note: app.session.display.t('Open what has this name'),
  weight: 0,
  run: () => openByName(app, text),
});

export function suggest(text: string, entries: readonly Entry[], limit: number): Entry[] {
  if (text === '') return entries.slice(0, limit);
  if (text.length > LONGEST_QUERY || isAddress(text)) return [];
  const found = fuzzysort.go(text, entries, { keys: ['text', 'title'], threshold: WEAKEST_MATCH });
  const typed = text.toLowerCase();
  const rank = ({ obj, score }: (typeof found)[number]) =>
    obj.text === typed ? Infinity : score * obj.weight * (obj.text.startsWith(typed) ? 1.2 : 1);
  return [...found]
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, limit)
    .map(({ obj }) => obj);
}

export function runText(app: App, text: string): void {
  const command = commandIn(text);
  const narrowed = narrowedLocation(text, app);
  if (command) command(app);
  else if (narrowed) app.navigator.jump(narrowed);
  else if (text) goTo(app, text);
}
