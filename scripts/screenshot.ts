import { writeFileSync } from 'node:fs';
import { captureUi } from './screenshot/capture';
import { svgOf } from './screenshot/svg';

const PICTURE = 'docs/screenshot.svg';

// Draws the README's picture from the built program, as a terminal shows it.
const screen = await captureUi({ columns: 132, rows: 30, now: '2026-03-10T12:20:00Z' });
writeFileSync(PICTURE, svgOf(screen, 'The rsctl dashboard on the demo console'));
process.stderr.write(`Wrote ${PICTURE}\n`);
