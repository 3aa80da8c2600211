import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

const logged = new Set();

/** Notes that a test sent this document to the demo console, for the check that runs after all the others. */
export function logSent(document) {
  if (logged.has(document)) return;
  logged.add(document);
  appendFileSync(join(inject('sentFolder'), `${process.pid}.log`), `${JSON.stringify(document)}\n`);
}

export function allSent() {
  const folder = inject('sentFolder');
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'));
  return new Set(lines.filter(Boolean).map((line) => JSON.parse(line)));
}
