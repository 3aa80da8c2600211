import { present } from '#core/base/collections';
import { markup, printablePage } from '#core/base/html';
import { humanize } from '#core/base/text';
import { VERSION } from '#core/base/version';
import { factTable, utc } from '#core/engine/evidence/page';
import { formatCount } from '#core/format/units';
import type { Part } from './parts';
import { fieldsOf, type Finding } from './read';

export interface Gathered {
  part: Part;
  file: string;
  sha256: string;
  /** One for each account. */
  findings: Finding[];
}

export interface Bundle {
  since: number;
  until: number;
  gatheredAt: number;
  accounts: { profile?: string; console?: string; user?: string | null }[];
  parts: Gathered[];
}

const nameOf = ({ title }: Part, { profile }: Finding) => (profile ? `${title} (${profile})` : title);

/** What could not be read whole, in a line each. */
export const gapsIn = ({ parts }: Bundle) =>
  parts.flatMap(({ part, findings }) =>
    findings
      .filter(({ status }) => status !== 'complete')
      .map((finding) => `${nameOf(part, finding)}: ${finding.status}. ${[...finding.problems].join(' ')}`),
  );

const verdict = ({ status }: Finding) =>
  markup`<span class="${status === 'complete' ? 'good' : 'bad'}">${humanize(status)}</span>`;

const countsOf = ({ counts }: Finding) =>
  [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([label, count]) => `${label}: ${formatCount(count)}`)
    .join(', ');

const summaryRow = (part: Part, finding: Finding) =>
  markup`<tr><td class="whole">${nameOf(part, finding)}</td><td class="whole">${verdict(finding)}</td>
<td class="whole">${finding.status === 'not read' ? '' : formatCount(finding.rows)}</td><td>${countsOf(finding)}</td></tr>`;

function rowsOf(part: Part, finding: Finding) {
  const { profile, status, listed, sample } = finding;
  const heading = profile ? markup`<h3>${profile}</h3>` : '';
  const gap =
    status === 'complete' ? '' : markup`<p>${verdict(finding)}. ${[...finding.problems].join(' ')}</p>`;
  const which = present([part.only?.are])
    .map((word) => ` ${word}`)
    .join('');
  if (listed === 0) return markup`${heading}${gap || markup`<p class="muted">None${which}.</p>`}`;
  const isCut = listed > sample.length;
  const caption = `${formatCount(listed)}${which || ' in all'}${isCut ? `; the first ${sample.length} are shown` : ''}.`;
  const fields = fieldsOf(part, part.shown);
  const cell = (text: string, index: number) =>
    markup`<td class="${fields[index]?.kind === 'time' || text.length <= 24 ? 'whole' : ''}">${text}</td>`;
  return markup`${heading}${gap}<p class="muted">${caption}</p>
<table><thead><tr>${fields.map(({ label }) => markup`<th class="whole">${label}</th>`)}</tr></thead>
${sample.map((row) => markup`<tr>${row.map(cell)}</tr>`)}</table>`;
}

export function pageOf(bundle: Bundle): string {
  const { since, until, parts } = bundle;
  const gaps = gapsIn(bundle);
  const accounts = bundle.accounts.map(
    ({ profile, console: place, user }) =>
      [
        profile ? `Profile ${profile}` : 'Console',
        place ? `${place}, as ${user ?? 'a user whom the console did not name'}` : 'Could not be opened',
      ] as const,
  );
  const about = factTable({
    Period: `${since > 0 ? utc(since) : 'The beginning'} to ${utc(until)}`,
    Gathered: utc(bundle.gatheredAt),
    ...Object.fromEntries(accounts),
  });
  return printablePage(
    'Evidence of data protection',
    markup`${about}
${gaps.length > 0 ? markup`<h2 class="bad">This evidence is incomplete</h2><ul>${gaps.map((gap) => markup`<li>${gap}</li>`)}</ul>` : ''}
<h2>Summary</h2><table><thead><tr><th>Part</th><th>Read</th><th class="whole">Rows</th><th>Of which</th></tr></thead>
${parts.flatMap(({ part, findings }) => findings.map((finding) => summaryRow(part, finding)))}</table>
${parts.map(({ part, file, findings }) => markup`<h2>${part.title}</h2><p>${part.about} Every row is in <a href="${file}">${file}</a>.</p>${findings.map((finding) => rowsOf(part, finding))}`)}
<h2>Files and their SHA-256</h2><pre>${parts.map(({ file, sha256 }) => `${sha256}  ${file}\n`)}</pre>
<footer>Written by rsctl ${VERSION}, an unofficial client. Times are UTC. It holds what the console shows to the user named
above, whose role may hide objects. This page is not signed.</footer>`,
  );
}
