import { Option, type Command } from 'commander';
import { usageError } from '#core/base/errors';

export const FORMATS = ['table', 'tsv', 'csv', 'json', 'ndjson', 'yaml'] as const;

export type Format = (typeof FORMATS)[number];

export interface GlobalOptions {
  output?: string;
  fields?: string;
  jq?: string;
  header: boolean;
  pager: boolean;
  profile?: string;
  allProfiles?: boolean;
  demo?: boolean;
  web?: boolean;
  readOnly?: boolean;
  timeout?: string;
  input: boolean;
  color: boolean;
  debug?: boolean;
}

/** These work before or after the noun, so no verb may use their names. */
export function addGlobalOptions(program: Command): Command {
  const options = [
    new Option('-o, --output <format>', `${FORMATS.join(', ')} (default: table on a terminal, else tsv)`),
    new Option('--fields <a,b>', 'Print only these fields, in this order'),
    new Option('--jq <filter>', 'Put the JSON through a jq filter; needs no jq'),
    new Option('--no-header', 'Leave out the header line'),
    new Option('--no-pager', 'Do not send long output to PAGER'),
    new Option('--profile <name>', 'The saved sign-in to use; for a list or check, several as a,b'),
    new Option('--all-profiles', 'Run a list or check on every profile'),
    new Option('--demo', 'Use the built-in demo console'),
    new Option('--web', 'Open this in the console instead'),
    new Option('--read-only', 'Refuse every change'),
    new Option('--timeout <duration>', 'Limit for one request (default: 60s)'),
    new Option('--no-input', 'Never prompt'),
    new Option('--no-color', 'Print without colour'),
    new Option('--debug', 'Show traffic on stderr, with secrets masked'),
  ];
  for (const option of options) program.addOption(option);
  return program;
}

export function parseFormat<F extends string>(text: string, formats: readonly F[]): F {
  const format = formats.find((known) => known === text.toLowerCase());
  if (!format) throw usageError(`"${text}" is not an output format.`, `Use one of: ${formats.join(', ')}.`);
  return format;
}
