import { logOut } from '#core/accounts/logout';
import { grantOf, profileNamed, profileStore, type Profile } from '#core/console/auth/profile-store';
import { removeProfile, useProfile } from '#core/accounts/profiles';
import { findInEnvironment } from '#core/console/auth/sources';
import { RsctlError, usageError } from '#core/base/errors';
import { createDisplay } from '#core/settings/display';
import { defineFields } from '#core/model/field';
import type { Context } from '../context';
import { addExamples } from '../help';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { askYesNo } from '../prompt';

type Row = Profile & { name: string; isCurrent: boolean };

const FIELDS = defineFields<Row>({
  name: (row) => row.name,
  isCurrent: { kind: 'boolean', value: (row) => row.isCurrent },
  account: (row) => row.account,
  user: (row) => row.user,
  method: (row) => row.method,
  isReadOnly: { kind: 'boolean', value: (row) => row.isReadOnly === true },
  isSignedOut: { kind: 'boolean', value: (row) => !grantOf(row) },
  org: (row) => row.org?.name,
  url: (row) => row.origin,
  expiresAt: { kind: 'time', value: (row) => row.expiresAt },
});

const COLUMNS = ['name', 'isCurrent', 'url', 'user', 'isReadOnly', 'org', 'isSignedOut', 'method'];

const tell = ({ messages }: Context, message: string) => messages.notify({ level: 'info', message });

function assertNotDemo({ isDemo }: Context): void {
  if (isDemo)
    throw usageError('The demo has no profiles.', 'Choose who you are there with RSCTL_DEMO_PERSONA.');
}

async function list(context: Context): Promise<void> {
  const { host, isDemo } = context;
  const stored = isDemo ? undefined : await profileStore.read(host);
  const rows = Object.entries(stored?.profiles ?? {})
    .map(([name, profile]) => ({ ...profile, name, isCurrent: name === stored?.current }))
    .sort((one, other) => (one.name < other.name ? -1 : 1));
  await printRows(context, { fields: FIELDS, columns: COLUMNS }, createDisplay(host), rows);
  if (rows.length === 0)
    tell(context, isDemo ? 'The demo has no profiles.' : 'No profiles yet. Make one with: rsctl auth login');
}

async function use(context: Context, name: string): Promise<void> {
  assertNotDemo(context);
  const { host, messages } = context;
  const { origin } = await useProfile(host, name);
  tell(context, `The current profile is "${name}" (${origin}).`);
  const rival = host.env.RSCTL_PROFILE
    ? 'RSCTL_PROFILE'
    : await findInEnvironment(host).then(
        (found) => found?.source,
        () => 'An incomplete sign-in',
      );
  if (rival)
    messages.notify({
      level: 'warning',
      message: `${rival} in the environment wins over the current profile.`,
    });
}

async function remove(
  context: Context,
  name: string,
  flags: { yes?: boolean; dryRun?: boolean },
): Promise<void> {
  assertNotDemo(context);
  const profile = profileNamed(await profileStore.read(context.host), name);
  const what = `profile "${name}" (${profile.origin}) with its saved secret, settings and history`;
  if (flags.dryRun) return tell(context, `Would remove ${what}.`);
  if (!flags.yes) {
    if (!context.canPrompt) throw usageError(`Removing ${what} needs confirmation.`, 'Add --yes.');
    if (!(await askYesNo(context, `Remove ${what}?`))) throw usageError('Nothing was removed.');
  }
  const outcome = grantOf(profile) && (await logOut(await context.openSession({ profile: name })));
  for (const problem of await removeProfile(context.host, name))
    context.messages.notify({
      level: 'warning',
      message: `Some of its settings or history may remain. ${problem}`,
    });
  if (outcome?.failure) {
    throw new RsctlError(
      'partial',
      `Removed profile "${name}", but its token was not revoked. ${outcome.failure}`,
    );
  }
  tell(context, `Removed profile "${name}".`);
}

export default {
  summary: 'Saved sign-ins',
  define(command, context) {
    addExamples(command.command('list'), ['profile list'])
      .description('List the profiles')
      .action(() => list(context));

    addExamples(command.command('use <name>'), ['profile use audit'])
      .description('Make a profile the current one')
      .action((name: string) => use(context, name));

    addExamples(command.command('remove <name>'), ['profile remove audit --yes'])
      .description('Sign a profile out, and forget it')
      .option('-y, --yes', 'Do not ask')
      .option('--dry-run', 'Only say what would be removed')
      .action((name: string, flags: { yes?: boolean; dryRun?: boolean }) => remove(context, name, flags));
  },
} satisfies OwnCommand;
