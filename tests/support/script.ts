import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'shell-quote';

/** Runs a line of rsctl commands joined by `|`, `&&` and `>`, and gives how the last one that ran went. */
export async function runScript({ rsctl, folder }, line, options = {}) {
  const words = parse(line, (name) => `$${name}`).filter((word) => word.comment === undefined);
  let last;
  let stdin;
  while (words.length > 0) {
    const end = words.findIndex(({ op }) => op === '|' || op === '&&');
    const argv = words.splice(0, end < 0 ? Infinity : end).map((word) => word.pattern ?? word.op ?? word);
    const joint = words.shift()?.op;
    const [, file] = argv.includes('>') ? argv.splice(argv.indexOf('>'), 2) : [];
    last = await rsctl(argv.slice(1), { ...options, stdin });
    if (last.code !== 0) break;
    if (file) writeFileSync(join(folder, file), last.stdout);
    stdin = joint === '|' ? last.stdout : undefined;
  }
  return last;
}
