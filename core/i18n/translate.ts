import { LANGUAGES, type Language, type Role, type Translator } from '#core/base/display';

/** English text, to its translations in the order of `LANGUAGES`: Japanese, then Chinese. */
export type Catalogue = Record<string, string[]>;

export const keyOf = (text: string, role?: Role) => (role ? `${role}|${text}` : text);

export const english: Translator = (text, values = {}) =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );

export async function loadTranslations(language: Language): Promise<Map<string, string | undefined>> {
  const { CATALOGUES } = await import('./catalogues.generated');
  const column = LANGUAGES.indexOf(language) - 1;
  const entries = CATALOGUES.flatMap((catalogue) => Object.entries(catalogue));
  return new Map(entries.map(([text, translations]) => [text, translations[column]]));
}

/** A role with no entry of its own takes the plain one. Text that has neither stays English. */
export async function loadTranslator(language: Language): Promise<Translator> {
  if (language === 'en-US') return english;
  const translations = await loadTranslations(language);
  return (text, values, role) =>
    english(translations.get(keyOf(text, role)) || translations.get(text) || text, values);
}
