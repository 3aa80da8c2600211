import { requestSamlTest } from '#core/accounts/web/providers';
import { chooseOne } from '#core/base/choose';
import { usageError } from '#core/base/errors';
import { hiddenFields, markup, page } from '#core/base/html';
import { readProviders } from '#core/resources/settings/identity-provider/read';
import { freePath, writeSecretFile } from '#core/engine/read/secret-file';
import type { Context } from '../../../context';
import { printOutcome } from './calls';

/** A browser must post the request, so it goes in a page that can be carried to one. */
export async function writeTestPage(
  context: Context,
  { idp, file }: { idp?: string; file?: string },
): Promise<void> {
  if (idp === undefined || file === undefined) throw usageError('--idp and --file go together.');
  const session = await context.session();
  const path = await freePath(session, file);
  const providers = (await readProviders(session)).map(({ id, name, signInUrl }) => ({
    id: id ?? '',
    name: name ?? '',
    signInUrl: signInUrl ?? '',
  }));
  const provider = chooseOne('identity provider', idp, providers, { flag: '--idp' });
  const { name, action, fields } = await requestSamlTest(session, provider);
  const form = markup`<form method="post" action="${action}">${hiddenFields(fields)}
<button>Sign in with ${name}</button></form>`;
  await writeSecretFile(path, page('rsctl', 'Test single sign-on', form));
  const message = `Open ${path} in a browser soon, and sign in. The result shows there.`;
  await printOutcome(context, { url: session.origin, file: path, message });
}
