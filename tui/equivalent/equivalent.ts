import { present } from '#core/base/collections';
import { argvOf, type CommandSpec } from '#core/engine/show/command';
import { flagOf } from '#core/model/input';
import type { PendingRequest } from '#tui/app/app';
import type { App } from '#tui/app/app';
import { missingInputs, textsOf } from '#tui/app/input-values';
import { resourceAt, viewAt, type Location } from '#tui/navigation/location';
import { shownLocation } from './shown';

/** The command that does what a screen does. */
export interface Equivalent {
  argv: string[];
  /** Where it falls short of the screen, or needs more. In the user's language. */
  notes: string[];
}

type Draft = CommandSpec & { notes?: (string | false | undefined)[] };
type Known = Pick<App, 'resources' | 'session'>;

function ofView(location: Location, { resources, session: { display } }: Known): Draft {
  const { resource = '', verb = 'list', filters = {}, sort, search } = location;
  const isSearchedHere = search && !Object.values(filters).includes(search);
  return {
    words: [resource, verb],
    inputs: viewAt(location, resources).filters,
    values: filters,
    sort,
    notes: [
      isSearchedHere &&
        display.t('No flag does what /{search} does here, so the command prints the other rows too.', {
          search,
        }),
    ],
  };
}

function ofRow(location: Location, app: Known): Draft | undefined {
  const { resource = '', verb = 'list', id } = location;
  const { rows, views } = resourceAt(location, app.resources);
  if (verb === 'list' && id && rows) return { words: [resource, 'get'], targets: [id] };
  if (!views[verb]) return undefined;
  const whole = ofView({ ...location, search: undefined }, app);
  if (views[verb].kind === 'summary') return whole;
  return { ...whole, notes: [app.session.display.t('No command prints this row alone. It is among these.')] };
}

function ofRequest(request: PendingRequest, { resources, session: { display } }: Known): Draft {
  const { resource, verb, targets, inputs: values } = request;
  const { inputs = {} } = resourceAt(request, resources).actions[verb] ?? {};
  const secrets = Object.entries(inputs)
    .filter(([key, { type }]) => type === 'secret' && textsOf(values[key]).length > 0)
    .map(([key, input]) => flagOf(key, input));
  return {
    words: [resource, verb],
    inputs,
    values,
    targets,
    notes: [
      display.t('Nothing has been sent. Add --dry-run to see the request without making the change.'),
      secrets.length > 0 &&
        display.t('Secrets are left out. For {flags}, give a file in place of -, or use standard input.', {
          flags: secrets.join(', '),
        }),
    ],
  };
}

function draftOf(app: App): Draft | undefined {
  const location = shownLocation(app);
  const pending = app.pending.get();
  switch (location.screen) {
    case 'action':
      return pending ? ofRequest(pending, app) : { words: [location.resource ?? '', '--help'] };
    case 'dashboard':
      return { words: ['status'] };
    case 'view':
      return ofView(location, app);
    case 'detail':
      return ofRow(location, app);
    case 'yaml': {
      const draft = ofRow(location, app);
      return draft && { ...draft, output: 'yaml' };
    }
    case 'tray': {
      const job = app.tray.entries.get().findLast((entry) => entry.result?.job)?.result?.job;
      return job ? { words: ['job', 'wait'], targets: [job] } : undefined;
    }
    default:
      return undefined;
  }
}

/** Undefined for a screen that only the UI has, such as its help. */
export function equivalentOf(app: App): Equivalent | undefined {
  const draft = draftOf(app);
  if (!draft) return undefined;
  const { inputs = {}, values, notes = [] } = draft;
  const missing = missingInputs(inputs, values).flatMap((key) =>
    inputs[key] ? flagOf(key, inputs[key]) : [],
  );
  const needs =
    missing.length > 0 && app.session.display.t('It still needs: {flags}', { flags: missing.join(', ') });
  return {
    argv: argvOf(draft, app.session),
    notes: present([needs, ...notes].map((note) => note || undefined)),
  };
}
