import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

const logged = new Set();

/** Notes each text that a screen asks to have translated, for a test that runs after all the others. */
export function logAsked(display) {
  const { t } = display;
  const file = join(inject('askedFolder'), `${process.pid}.log`);
  display.t = (text, values, role) => {
    const line = JSON.stringify({ text, role });
    if (!logged.has(line)) appendFileSync(file, `${line}\n`);
    logged.add(line);
    return t(text, values, role);
  };
}

export function allAsked() {
  const folder = inject('askedFolder');
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'));
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
