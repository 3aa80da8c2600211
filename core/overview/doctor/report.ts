import { VERSION } from '#core/base/version';
import { statusOf, type Examined } from './finding';

/** Nothing is scrubbed: text from the console, the user or this machine is never copied in the first place. */
export function reportText(rows: Examined[]): string {
  const results = rows.map((row) => ({
    section: row.section,
    name: row.name,
    status: statusOf(row),
    findings: row.findings.map(({ status, fact }) => ({ status, fact })),
    commands: statusOf(row) === 'ok' ? undefined : row.commands,
  }));
  return `${JSON.stringify({ version: 1, rsctl: VERSION, results }, null, 2)}\n`;
}
