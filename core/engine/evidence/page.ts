import { groupBy } from '#core/base/collections';
import { markup, printablePage } from '#core/base/html';
import { humanize } from '#core/base/text';
import { formatSeconds } from '#core/format/units';
import type { Case, Evidence } from './write';

const TONES = { passed: 'good', failed: 'bad', unknown: 'bad', 'not tested': 'muted' };

export const utc = (time: string | number) =>
  `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`;

const verdict = ({ outcome }: Case) => markup`<span class="${TONES[outcome]}">${humanize(outcome)}</span>`;

export const factTable = (facts: Record<string, string | null | undefined>) =>
  markup`<table class="facts">${Object.entries(facts).flatMap(([label, value]) =>
    value ? markup`<tr><th>${label}</th><td>${value}</td></tr>` : [],
  )}</table>`;

const points = (title: string, texts: string[]) =>
  texts.length > 0 ? markup`<h4>${title}</h4><ul>${texts.map((text) => markup`<li>${text}</li>`)}</ul>` : '';

function sectionOf(one: Case) {
  const jobs = Object.entries(one.jobs).map(([what, id]) => [`${what} job`, id] as const);
  return markup`<section><h3>${one.name}: ${verdict(one)}</h3><p>${one.message}</p>
${factTable({ Id: one.id, ...one.facts, ...Object.fromEntries(jobs) })}
${points('Proved', one.proved)}${points('Not proved', one.notProved)}
${one.output ? markup`<h4>The end of the program's output</h4><pre>${one.output}</pre>` : ''}</section>`;
}

const rowOf = (one: Case) =>
  markup`<tr><td>${one.name}</td><td>${one.group}</td><td>${verdict(one)}</td><td>${one.seconds === undefined ? '' : formatSeconds(one.seconds)}</td></tr>`;

export function pageOf(evidence: Evidence): string {
  const { title, cases } = evidence;
  const tally = [...groupBy(cases, ({ outcome }) => outcome)].map(
    ([outcome, some]) => `${some.length} ${outcome}`,
  );
  const about = factTable({
    Outcome: `Of ${cases.length}: ${tally.join(', ')}`,
    'Run by': evidence.user ?? 'The console did not say',
    Console: evidence.console,
    Started: utc(evidence.startedAt),
    Ended: utc(evidence.endedAt),
    Run: evidence.run,
  });
  return printablePage(
    title,
    markup`${about}<h2>Summary</h2>
<table><thead><tr><th>Target</th><th>Kind</th><th>Outcome</th><th>Took</th></tr></thead>${cases.map(rowOf)}</table>
<h2>Details</h2>${cases.map(sectionOf)}
<footer>Written by rsctl ${evidence.rsctl}, an unofficial client, from what the console answered. This page is not signed:
to confirm it, look up the jobs among the console's events.</footer>`,
  );
}
