import type { Command } from 'commander';
import { usageError, type RsctlError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { shellWord } from '#core/base/text';
import { placeOf, wordsOf } from './argv';

/** What people call workloads, or a family of them. */
const KINDS = /^(vms?|virtual-machines?|dbs?|servers?|machines?|objects?|snappables?)$/i;

/** The everyday words for what a noun sets up. */
const EVERYDAY: [RegExp, string][] = [
  [/^(sso|saml|idp)$/, 'identity-provider'],
  [/^archiv(es?|al)$/, 'archival-location'],
  [/^(vcenters?|hypervisors?|data-?sources?|nas)$/, 'source'],
  [/^(aws|azure|gcp|cloud|exocompute)$/, 'cloud-account'],
];

/** The verb that another noun has for the same thing. */
const TWINS: Record<string, string[]> = {
  add: ['create', 'register'],
  create: ['add', 'register'],
  delete: ['remove'],
  remove: ['delete'],
  update: ['edit', 'set'],
};

function nounHint(word: string, nouns: string[]): string {
  const meant = new Set([
    ...EVERYDAY.filter(([pattern]) => pattern.test(word)).map(([, noun]) => noun),
    ...nouns.filter((noun) => noun.split('-').includes(word)),
  ]);
  return meant.size > 0 ? `Did you mean ${[...meant].join(' or ')}? ` : didYouMean(word, nouns);
}

function verbHint(word: string, verbs: string[]): string {
  const twin = Object.hasOwn(TWINS, word) && TWINS[word]?.find((verb) => verbs.includes(verb));
  return twin ? `Did you mean ${twin}? ` : didYouMean(word, verbs);
}

/** The same line about workloads. It keeps the global flags, so that a paste reaches the same account. */
async function workloadHint(argv: string[]): Promise<string | undefined> {
  const [noun = '', verb = '-'] = wordsOf(argv);
  const { workloadType } = await import('#core/workloads/registry');
  const type = workloadType.find(noun) ?? workloadType.find(noun.replace(/s$/, ''));
  const family = /^v/i.test(noun) ? 'vsphere,hyperv,nutanix,ec2,azure-vm,gce' : undefined;
  if (!type && !KINDS.test(noun)) return undefined;
  const types = type ? workloadType.describe(type).word : family;
  const line = ['rsctl', ...argv, ...(types ? ['--type', types] : [])];
  line.splice(placeOf(noun, argv) + 1, 1, 'workload', ...(verb.startsWith('-') ? ['list'] : []));
  return `Those are workloads. Try: ${line.map(shellWord).join(' ')}`;
}

/** Says where a command line that names no command, or no verb of one, was probably meant to go. */
export async function unknownCommand(program: Command, argv: string[]): Promise<RsctlError | undefined> {
  const [noun = '', verb] = wordsOf(argv);
  const namesOf = ({ commands }: Command) => commands.map((command) => command.name());
  const found = program.commands.find((command) => [command.name(), ...command.aliases()].includes(noun));
  if (!found) {
    const hint = await workloadHint(argv);
    return usageError(
      `Unknown command '${noun}'.`,
      hint ?? `${nounHint(noun, namesOf(program))}See: rsctl --help`,
    );
  }
  const verbs = namesOf(found).filter((name) => name !== 'help');
  if (verb === undefined || verb.startsWith('-') || verbs.length === 0 || verbs.includes(verb))
    return undefined;
  const hint = await workloadHint(argv);
  return usageError(
    `Unknown command '${verb}' for ${found.name()}.`,
    `${verbHint(verb, verbs)}Its verbs are: ${verbs.join(', ')}.${hint ? `\n${hint}` : ''}`,
  );
}
