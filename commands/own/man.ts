import type { Command } from 'commander';
import { VERSION } from '#core/base/version';
import { addExamples, examplesOf, helpSectionsOf } from '../help';
import type { OwnCommand } from '../own-command';
import { leavesOf, parametersOf, pathOf, wholeTree } from '../tree';

const EXIT_MEANINGS = {
  0: 'Done',
  1: 'Failed: a server error, or a job that failed',
  2: 'Bad usage or input, or a confirmation is needed',
  3: 'Not found, or ambiguous',
  4: 'Sign-in needed or refused',
  5: 'Permission denied, or read-only mode',
  6: 'Unreachable, rate-limited or timed out; or the answer to a change was lost',
  7: 'Partly done: some targets failed, or a list broke off',
  8: 'Still pending: the wait ran out, or the change is held for approval',
  130: 'Interrupted',
};

const ENVIRONMENT: [string, string][] = [
  ['RSC_SERVICE_ACCOUNT_FILE', 'A credentials file to sign in with'],
  ['RSC_URL, RSC_CLIENT_ID, RSC_CLIENT_SECRET', 'A service account to sign in with'],
  ['RSC_TOKEN', 'A ready token, with RSC_URL'],
  ['RSCTL_PROFILE', 'The saved sign-in to use'],
  ['RSCTL_CONFIG_DIR', 'One folder for all that rsctl stores, in place of the XDG folders'],
  ['RSCTL_READ_ONLY, RSCTL_DEMO', 'As --read-only and --demo'],
  ['RSCTL_PAGER, PAGER', 'Shows output that is longer than the screen'],
  ['HTTPS_PROXY, NO_PROXY, RSC_CA_CERT_FILE', 'A proxy, its exceptions, and more certificate authorities'],
  ['NO_COLOR', 'Print without colour'],
];

const roff = (text: string) =>
  text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replaceAll("'", '\\(aq')
    .replace(
      /[^\n -~]/gu,
      (letter) => `\\[u${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`,
    )
    .replace(/^\./gm, '\\&.')
    // A path longer than a line may break after any slash.
    .replace(/\S{60,}/g, (word) => word.replaceAll('/', '/\\:'));

const terms = (pairs: [string, string][]) =>
  pairs.flatMap(([term, meaning]) => ['.TP', `\\fB${roff(term)}\\fR`, roff(meaning) || '\\&']);

function describe(command: Command): string[] {
  const examples = examplesOf(command).map((example) => roff(`rsctl ${example}`));
  return [
    `.SS "${roff(pathOf(command))}"`,
    roff(`${command.description()}.`),
    ...terms([
      ...parametersOf(command),
      ...helpSectionsOf(command).map(({ title, text }): [string, string] => [title, text]),
    ]),
    ...examples.flatMap((example) => ['.IP $ 2', example]),
  ];
}

const manPage = (program: Command) => [
  `.TH RSCTL 1 "" "rsctl ${VERSION}" "rsctl manual"`,
  '.nh',
  '.ad l',
  '.SH NAME',
  'rsctl \\- an unofficial command line and terminal UI for Rubrik Security Cloud',
  '.SH SYNOPSIS',
  `\\fBrsctl\\fR ${roff(program.usage())}`,
  '.SH DESCRIPTION',
  roff(program.description()),
  '.SH "GLOBAL FLAGS"',
  ...terms(parametersOf(program)),
  '.SH "EXIT STATUS"',
  ...terms(Object.entries(EXIT_MEANINGS)),
  '.PP',
  'rsctl check alone exits as a monitoring plugin does: 0 ok, 1 warning, 2 critical, 3 unknown.',
  '.SH ENVIRONMENT',
  ...terms(ENVIRONMENT),
  '.SH COMMANDS',
  ...leavesOf(program).flatMap(describe),
];

export default {
  summary: 'Print the manual page, for man to show',
  define(command, context) {
    addExamples(command, ['man > rsctl.1']).action(async () => {
      await context.out.write(`${manPage(await wholeTree(context)).join('\n')}\n`);
    });
  },
} satisfies OwnCommand;
