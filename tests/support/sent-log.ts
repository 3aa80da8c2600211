import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { deprecatedInVariables } from './deprecated';

const logged = new Set();

/** Notes what a test sent to the demo console, for the checks that run after all the others. */
export function logSent({ document, variables }, schema) {
  const deprecated = schema ? [...new Set(deprecatedInVariables(schema, document, variables))] : [];
  const line = JSON.stringify({ document, deprecated });
  if (logged.has(line)) return;
  logged.add(line);
  appendFileSync(join(inject('sentFolder'), `${process.pid}.log`), `${line}\n`);
}

/** Each document, with the deprecated names in its variables. */
export function sentLog() {
  const folder = inject('sentFolder');
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'));
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export const allSent = () => new Set(sentLog().map(({ document }) => document));
