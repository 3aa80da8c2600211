import { readIdentity, type Identity } from '#core/accounts/identity';
import { defineFields } from '#core/model/field';
import type { Session } from '#core/console/session';
import type { Context } from '../../context';
import { printRow } from '../../output/print';

interface Row {
  session: Session;
  identity: Identity;
  expiresAt?: number;
}

const WHO = defineFields<Row>({
  user: ({ identity }) => identity.user,
  userId: ({ identity }) => identity.userId,
  account: ({ identity }) => identity.account,
  org: { label: 'Organization', value: ({ identity }) => identity.org },
  orgId: ({ identity }) => identity.orgId,
  isOwner: { kind: 'boolean', value: ({ identity }) => identity.isOwner },
  url: ({ session }) => session.origin,
  profile: ({ session }) => session.signIn.profile,
});

const HOW = defineFields<Row>({
  method: ({ session }) => session.signIn.method,
  source: ({ session }) => session.signIn.source,
  isReadOnly: { kind: 'boolean', value: ({ session }) => session.readOnly },
  tokenExpiresAt: { kind: 'time', value: (row) => row.expiresAt },
});

/** Asks the console, so that success means that the sign-in works now. */
export async function printIdentity(
  context: Context,
  { withSource }: { withSource: boolean },
): Promise<void> {
  const session = await context.session();
  const identity = await readIdentity(session);
  const { expiresAt } = await session.tokens.current();
  const fields = withSource ? [...WHO, ...HOW] : WHO;
  await printRow(context, { fields }, session.display, { session, identity, expiresAt });
}
