import { groupBy } from '#core/base/collections';
import { CATALOGUES } from '#core/i18n/catalogues.generated';
import { compare } from './untranslated/compare';
import { screenText } from './untranslated/screen-text';

// Words on the command line keep only the missing texts whose source contains one of them.
const wanted = process.argv.slice(2);
const { missing, unused } = compare((await screenText()).uses, CATALOGUES);

const chosen = missing.filter(
  ({ source }) => wanted.length === 0 || wanted.some((word) => source.includes(word)),
);
const firsts = [...groupBy(chosen, ({ key }) => key).values()].flatMap((uses) => uses.slice(0, 1));
for (const [source, uses] of groupBy(firsts, ({ source }) => source)) {
  const entries = uses.map(({ key }) => `  ${JSON.stringify(key)}: ["", ""],\n`);
  process.stdout.write(`Missing in ${source}:\n${entries.join('')}`);
}
if (unused.length > 0)
  process.stdout.write(`Unused:\n${unused.map((key) => `  ${JSON.stringify(key)}\n`).join('')}`);
process.stderr.write(`${firsts.length} missing, ${unused.length} unused.\n`);
process.exitCode = firsts.length + unused.length > 0 ? 1 : 0;
