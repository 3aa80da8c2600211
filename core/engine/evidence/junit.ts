import { markup } from '#core/base/html';
import type { Case, Evidence } from './write';

const ELEMENTS = { failed: 'failure', unknown: 'error', 'not tested': 'skipped' };

function caseOf({ name, group, outcome, message, seconds = 0, output }: Case) {
  const problem = outcome === 'passed' ? '' : markup`<${ELEMENTS[outcome]} message="${message}"/>`;
  const said = output ? markup`<system-out>${output}</system-out>` : '';
  return markup`  <testcase classname="${group}" name="${name}" time="${String(seconds)}">${problem}${said}</testcase>\n`;
}

export function junitOf({ title, startedAt, cases }: Evidence): string {
  const count = (wanted: Case['outcome']) => String(cases.filter(({ outcome }) => outcome === wanted).length);
  const xml = markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="${title}" timestamp="${startedAt}" tests="${String(cases.length)}" failures="${count('failed')}" errors="${count('unknown')}" skipped="${count('not tested')}">
${cases.map(caseOf)}</testsuite>
`;
  // XML has no way to write these.
  return xml.markup.replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}
