// `npm run bench [part...]` prints the table of docs/performance.md.
import { cpus } from 'node:os';
import { depth } from './depth';
import { exports } from './export';
import { startup } from './startup';
import { firstFrame, keyToFrame, refreshes } from './ui';

const PARTS = { startup, export: exports, depth, frame: firstFrame, keys: keyToFrame, refreshes };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.some((name) => !Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

console.log(
  `Node ${process.version}, ${cpus().length} cores\n\n| Work | Target | Measured |\n| --- | --- | --- |`,
);
for (const name of chosen) for await (const row of PARTS[name]()) console.log(`| ${row.join(' | ')} |`);
process.exit();
