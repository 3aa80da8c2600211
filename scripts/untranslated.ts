import { loadTranslations } from '#core/i18n/translate';
import { LANGUAGES } from '#core/base/display';
import { screenText } from './untranslated/screen-text';

// Prints catalogue entries to fill in. Words on the command line keep only the sources that contain one of them.
const wanted = process.argv.slice(2);
const languages = await Promise.all(LANGUAGES.slice(1).map(loadTranslations));
const all = await screenText();
const seen = new Set<string>();
const missing = new Set<string>();

for (const [source, texts] of all) {
  if (wanted.length > 0 && !wanted.some((word) => source.includes(word))) continue;
  for (const text of texts) {
    seen.add(text);
    if (!languages.every((translations) => translations.get(text))) missing.add(text);
  }
}

const lines = [...missing].map((text) => `  ${JSON.stringify(text)}: ["", ""]`);
process.stdout.write(`{\n${lines.join(',\n')}\n}\n`);
process.stderr.write(`${missing.size} of ${seen.size} texts lack a translation.\n`);
