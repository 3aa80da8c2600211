import type { Command, Help } from 'commander';
import { ROOMS, type Room } from '#core/access/rooms';
import { CATALOG } from '#core/catalog/resources.generated';
import { OWN_COMMANDS } from './own.generated';

const EVERYDAY = {
  status: 'Compliance, jobs and cluster health on one screen',
  triage: 'What needs a person this morning, and the command that retries it',
  check: 'The same as a verdict, for cron and monitoring',
  workload: 'List, back up, restore, export and mount what is protected',
  snapshot: "A workload's recovery points",
  file: 'Find, restore and download single files',
  'live-mount': 'Copies that run from a backup',
  sla: 'SLA domains, and assigning them',
  job: 'Running and ended jobs',
  event: 'What happened, and why',
  cluster: 'Health, capacity and settings',
  runbook: 'A whole recovery in order, from a file',
  drill: 'Prove that backups restore',
  journal: 'What was sent from here; resume a run that was cut short',
  auth: 'Sign in and out',
  doctor: 'Check this machine, the sign-in and the API',
};

/** Where the commands that no noun declares are listed. */
const GENERAL = 'general';

export const isRoom = (word: string) => word === GENERAL || Object.hasOwn(ROOMS, word);

function commandsIn(room: string): { name: string; summary: string }[] {
  if (room !== GENERAL) return CATALOG.filter((entry) => entry.room === room);
  return OWN_COMMANDS.filter(({ name }) => !CATALOG.some((entry) => entry.name === name));
}

function section(title: string, rows: [string, string][], helper: Help): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return `${title}\n${rows.map(([term, text]) => `${helper.formatItem(term, width, text, helper)}\n`).join('')}`;
}

function roomsIn(width: number): string {
  const lines = [''];
  for (const room of [GENERAL, ...Object.keys(ROOMS)]) {
    if (`${lines.at(-1)}  ${room}`.length > width) lines.push('');
    lines.push(`${lines.pop()}  ${room}`);
  }
  return `${lines.join('\n')}\n`;
}

/** The program's own help, short enough to read: the rest is by room. */
export const overviewOf = (program: Command, helper: Help): string =>
  [
    `Usage: ${helper.commandUsage(program)}\n`,
    `${program.description()}\n`,
    section('Everyday commands:', Object.entries(EVERYDAY), helper),
    `Rooms, whose commands "rsctl help <room>" lists:\n${roomsIn(helper.helpWidth ?? 80)}`,
    section(
      'Options:',
      helper.visibleOptions(program).map((option) => [option.flags, option.description]),
      helper,
    ),
  ].join('\n');

export function roomHelp(room: string, helper: Help): string {
  const rows = commandsIn(room).map(({ name, summary }): [string, string] => [name, summary]);
  const title = room === GENERAL ? 'General' : ROOMS[room as Room];
  return `${section(`${title}:`, rows, helper)}\nFor the verbs of one: rsctl <command> --help\n`;
}
