import type { CheckResult } from '#core/overview/check/checks';
import { iso } from '#core/base/clock';
import { plainText } from '#core/base/text';
import { titleOf } from './plugin';

const xml = (text: string) =>
  plainText(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function testCase(result: CheckResult): string[] {
  const { status, summary, findings } = result;
  const tag = status === 'unknown' ? 'error' : 'failure';
  const details = findings.map(({ name, message }) => xml(`${name}: ${message}`)).join('\n');
  return [
    `    <testcase classname="rsctl.check" name="${xml(titleOf(result))}">`,
    status === 'ok'
      ? `      <system-out>${xml(summary)}</system-out>`
      : `      <${tag} type="${status}" message="${xml(summary)}">${details}</${tag}>`,
    '    </testcase>',
  ];
}

/** A warning or a critical finding is a failure, and what could not be checked is an error. */
export function junitText(results: readonly CheckResult[], now: number): string {
  const count = (...states: string[]) => results.filter(({ status }) => states.includes(status)).length;
  const totals = `tests="${results.length}" failures="${count('warning', 'critical')}" errors="${count('unknown')}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="rsctl check" ${totals} timestamp="${iso(now).slice(0, 19)}">`,
    ...results.flatMap(testCase),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
