// `npm run bench [part...]` prints the table of docs/performance.md.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { cleanPoints } from './clean-points';
import { assign } from './assign';
import { completion } from './completion';
import { depth } from './depth';
import { doctor } from './doctor';
import { evidence } from './evidence';
import { exports, slowExport } from './export';
import { NODE } from './kit';
import { planning } from './planning';
import { runbook } from './runbook';
import { startup } from './startup';
import { triage } from './triage';
import { trends } from './trends';
import { firstFrame, keyToFrame, marks, refreshes } from './ui';

const PARTS = {
  startup,
  export: exports,
  slow: slowExport,
  planning,
  depth,
  trends,
  assign,
  runbook,
  completion,
  doctor,
  triage,
  evidence,
  clean: cleanPoints,
  frame: firstFrame,
  keys: keyToFrame,
  marks,
  refreshes,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.some((name) => !Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

const version = execFileSync(NODE, ['--version'], { encoding: 'utf8' }).trim();
console.log(`Node ${version}, ${cpus().length} cores\n\n| Work | Target | Measured |\n| --- | --- | --- |`);
for (const name of chosen) for await (const row of PARTS[name]()) console.log(`| ${row.join(' | ')} |`);
process.exit();
