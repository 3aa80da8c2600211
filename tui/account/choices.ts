import { DATE_FORMATS, HOUR_CYCLES } from '#core/base/dates/format';
import { usageError } from '#core/base/errors';
import { humanize } from '#core/base/text';
import { offeredLanguages } from '#core/settings/offered-languages';
import { LANGUAGES, type Language } from '#core/base/display';
import { DEFAULT_ROOM, ROOMS } from '#core/access/rooms';
import { parseSetting, SETTINGS } from '#core/settings/settings';
import { THEMES, type Settings } from '#core/base/display';
import { userSettings } from '#core/settings/user-settings';
import type { App } from '#tui/app/app';
import { wordsFor } from '#tui/navigation/destination';
import { pathOf } from '#tui/navigation/history';
import { ROOM_NAMES } from '#tui/navigation/rooms';

export interface Choice {
  id: string;
  label: string;
  note?: string;
}

interface Offered {
  label: string;
  choices(app: App): Choice[];
}

/** Each in its own language, so that it can be found from any other. */
const LANGUAGE_NAMES: Record<Language, string> = {
  'en-US': 'English',
  'ja-JP': '日本語',
  'zh-CN': '简体中文',
};

const WORDS: Record<string, { label: string }> = {
  auto: { label: 'Automatic' },
  light: { label: 'Light' },
  dark: { label: 'Dark' },
  'no-color': { label: 'No color' },
  ascii: { label: 'ASCII' },
  '12-hour': { label: '12-hour' },
  '24-hour': { label: '24-hour' },
};

const plain =
  (values: readonly string[]) =>
  ({ session }: App) =>
    values.map((id) => ({ id, label: session.display.t(WORDS[id]?.label ?? humanize(id), {}, 'value') }));

/** What `landingPage` would be for the page that is showing. Filters are not kept. */
function pageShowing(app: App): string | undefined {
  const { place } = app.navigator;
  const page = place.screen === 'view' ? wordsFor(place, app.resources) : pathOf(place, app)?.split('?')[0];
  return place.screen === 'notice' ? undefined : SETTINGS.landingPage.read(page);
}

function landingPages(app: App): Choice[] {
  const { t, settings } = app.session.display;
  const here = pageShowing(app);
  const known = [
    { id: 'auto', label: t('Dashboard') },
    ...ROOM_NAMES.filter((room) => room !== DEFAULT_ROOM).map((id) => ({ id, label: t(ROOMS[id]) })),
  ];
  const others = [...new Set([here ?? 'auto', settings.landingPage])]
    .filter((id) => id !== 'dashboard' && !known.some((choice) => choice.id === id))
    .map((id) => ({ id, label: id, note: id === here ? t('The page you are on') : undefined }));
  return [...others, ...known];
}

export const OFFERED = {
  theme: { label: 'Theme', choices: plain(THEMES) },
  language: { label: 'Language', choices: () => LANGUAGES.map((id) => ({ id, label: LANGUAGE_NAMES[id] })) },
  dateFormat: { label: 'Date format', choices: plain(DATE_FORMATS) },
  hourCycle: { label: 'Clock', choices: plain(HOUR_CYCLES) },
  landingPage: { label: 'Landing page', choices: landingPages },
} satisfies Record<string, Offered>;

export type OfferedName = keyof typeof OFFERED;

/** It applies at once, and is saved behind the screen. */
export async function changeSetting({ session, say }: App, name: OfferedName, text: string): Promise<void> {
  const { t } = session.display;
  if (
    name === 'language' &&
    text !== 'en-US' &&
    !(await offeredLanguages(session)).includes(text as Language)
  )
    throw usageError(t('This console does not offer {language}.', { language: text }));
  const settings = userSettings(session);
  if (!(await settings.set(name, parseSetting(name, text) as Settings[OfferedName]))) return;
  const { variable } = SETTINGS[name];
  if (variable && (await settings.list()).some((row) => row.name === name && row.source === 'environment'))
    say(t('{variable} overrides this while it is set.', { variable }), 'warning');
  else if (name === 'landingPage') say(t('rsctl will start on: {page}', { page: text }), 'success');
}

export function setLandingPage(app: App): void {
  const page = pageShowing(app);
  if (!page) throw usageError(app.session.display.t('This page cannot be the landing page.'));
  changeSetting(app, 'landingPage', page).catch(app.complain);
}

export function accountsOf({ accounts, session }: App) {
  if (accounts) return accounts;
  const { t } = session.display;
  throw usageError(t('There are no profiles or sign-in here.'), t('Run rsctl without --demo or --snapshot.'));
}
