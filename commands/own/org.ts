import { findOrg, listMyOrgs, switchOrg } from '#core/accounts/orgs';
import { usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Context } from '../context';
import { addExamples } from '../help';
import type { OwnCommand } from '../own-command';
import { choose } from '../prompt';

interface SwitchFlags {
  reset?: boolean;
  dryRun?: boolean;
}

async function pickOrg(context: Context, session: Session, text: string | undefined) {
  // Asked from outside the present organization, which may be gone.
  const { signIn } = session;
  const orgs = await listMyOrgs(
    signIn.org ? await context.openSession({ signIn: { ...signIn, org: undefined } }) : session,
  );
  if (text !== undefined) return findOrg(orgs, text);
  if (!context.canPrompt || orgs.length === 0) {
    throw usageError(
      'Name an organization.',
      `Yours are: ${orgs.map(({ name }) => name).join(', ') || 'none'}.`,
    );
  }
  return findOrg(
    orgs,
    await choose(context, 'Which organization?', Object.fromEntries(orgs.map(({ id, name }) => [id, name]))),
  );
}

async function run(
  context: Context,
  text: string | undefined,
  { reset, dryRun }: SwitchFlags,
): Promise<void> {
  if (reset && text !== undefined) throw usageError('Give an organization or --reset, not both.');
  const session = await context.session();
  const { profile, source } = session.signIn;
  if (!profile && !context.isDemo) {
    throw usageError(
      `The organization is kept in a profile, and this sign-in comes from ${source}.`,
      'Save it with "rsctl auth login --method existing --profile <name>", then use --profile.',
    );
  }
  const tell = (message: string) => session.notify({ level: 'info', message });
  const org = reset ? undefined : await pickOrg(context, session, text);
  if (dryRun) return tell(`Would switch to ${org?.name ?? 'the organization that you sign in to'}.`);
  const name =
    (await switchOrg(session, org, context.sessionOptions)).org ?? org?.name ?? 'its own organization';
  tell(
    profile
      ? `Profile "${profile}" now works in ${name}.`
      : `Switched to ${name}. With --demo, this is not kept.`,
  );
}

export default {
  summary: 'Switch between your organizations',
  define(command, context) {
    addExamples(command.command('switch [org]'), ['org switch acme-emea --demo'])
      .description('Make the profile work in another of your organizations')
      .option('--reset', 'Go back to the organization that you sign in to')
      .option('--dry-run', 'Only say what would change')
      .action((text: string | undefined, flags: SwitchFlags) => run(context, text, flags));
  },
} satisfies OwnCommand;
