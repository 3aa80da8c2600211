import type { Command } from 'commander';
import { usageError, type RsctlError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { shellWord } from '#core/base/text';

/** What people call workloads, or a family of them. */
const KINDS = /^(vms?|virtual-machines?|dbs?|servers?|machines?|objects?|snappables?)$/i;

async function workloadHint(
  noun: string,
  verb: string | undefined,
  rest: string[],
): Promise<string | undefined> {
  const { workloadType } = await import('#core/workloads/registry');
  const type = workloadType.find(noun) ?? workloadType.find(noun.replace(/s$/, ''));
  const family = /^v/i.test(noun) ? 'vsphere,hyperv,nutanix,ec2,azure-vm,gce' : undefined;
  if (!type && !KINDS.test(noun)) return undefined;
  const types = type ? workloadType.describe(type).word : family;
  const line = ['rsctl', 'workload', verb ?? 'list', ...rest, ...(types ? ['--type', types] : [])];
  return `Those are workloads. Try: ${line.map(shellWord).join(' ')}`;
}

/** Says where a command line that names no command, or no verb of one, was probably meant to go. */
export async function unknownCommand(program: Command, words: string[]): Promise<RsctlError | undefined> {
  const [noun = '', verb, ...rest] = words;
  const namesOf = ({ commands }: Command) => commands.map((command) => command.name());
  const found = program.commands.find((command) => [command.name(), ...command.aliases()].includes(noun));
  if (!found) {
    const hint = await workloadHint(noun, verb, rest);
    return usageError(
      `Unknown command '${noun}'.`,
      hint ?? `${didYouMean(noun, namesOf(program))}See: rsctl --help`,
    );
  }
  const verbs = namesOf(found).filter((name) => name !== 'help');
  if (verb === undefined || verb.startsWith('-') || verbs.length === 0 || verbs.includes(verb))
    return undefined;
  const hint = await workloadHint(noun, verb, rest);
  return usageError(
    `Unknown command '${verb}' for ${found.name()}.`,
    `${didYouMean(verb, verbs)}Its verbs are: ${verbs.join(', ')}.${hint ? `\n${hint}` : ''}`,
  );
}
