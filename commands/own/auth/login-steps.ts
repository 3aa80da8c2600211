import { originOf } from '#core/console/api/origin';
import {
  cleanToken,
  MAX_CREDENTIALS_BYTES,
  readServiceAccountFile,
  signInError,
  textIn,
  type Method,
} from '#core/console/auth/credentials';
import { loginBanner } from '#core/accounts/login-page';
import {
  addressVariable,
  consoleOrigin,
  findInEnvironment,
  findInHome,
  type Found,
} from '#core/console/auth/sources';
import { usageError } from '#core/base/errors';
import { readSecretFile } from '#core/base/files/read';
import { span } from '#core/format/lines';
import type { Context } from '../../context';
import { ask, askSecret, choose } from '../../prompt';
import { signInWithBrowser, type WebLoginFlags } from './web';

export interface LoginFlags extends WebLoginFlags {
  url?: string;
  method?: string;
  credentials?: string;
  clientId?: string;
  secretFile?: string;
  secretCommand?: string;
  username?: string;
  passwordFile?: string;
  tokenFile?: string;
  writable?: boolean;
}

const WAYS = {
  browser: 'In the browser (SSO, MFA, passkey)',
  file: 'With a service-account or personal-access-token file',
  client: 'With a client id and secret',
  password: 'With a user name and password',
  token: 'With an access token',
  existing: "With what the environment or the vendor's SDKs have already",
};

type Way = keyof typeof WAYS;
type Gathered = Found & { method?: Method };

const SOURCE = 'auth login';

function wayFromFlags({ options }: Context, flags: LoginFlags): Way | undefined {
  const all = Object.keys(WAYS) as Way[];
  const named = all.find((way) => way === flags.method?.toLowerCase());
  if (flags.method !== undefined && !named) {
    throw usageError(
      `--method: "${flags.method}" is not a way to sign in.`,
      `Use one of: ${all.join(', ')}.`,
    );
  }
  const implied: Partial<Record<Way, unknown>> = {
    browser: options.web ?? flags.idp ?? flags.oauthClientId ?? (flags.browser === false || undefined),
    file: flags.credentials,
    client: flags.clientId ?? flags.secretFile ?? flags.secretCommand,
    password: flags.username ?? flags.passwordFile,
    token: flags.tokenFile,
  };
  const ways = all.filter((way) => way === named || implied[way] !== undefined);
  if (ways.length > 1)
    throw usageError(`These flags mix ways to sign in: ${ways.join(', ')}.`, 'Choose one.');
  return ways[0];
}

async function answer(context: Context, what: string, flag: string, prompt = ask): Promise<string> {
  if (!context.canPrompt) throw usageError(`${what} is needed.`, `Give ${flag}, or run this on a terminal.`);
  const text = await prompt(context, `${what}: `);
  if (!text.trim()) throw usageError(`${what} was left empty. Nothing was saved.`);
  return prompt === ask ? text.trim() : text;
}

async function secret(context: Context, what: string, flag: string, file?: string, inEnvironment?: string) {
  if (file === undefined)
    return inEnvironment || answer(context, what, `${flag} <file> (- for stdin)`, askSecret);
  if (file === '-' && context.canPrompt) return answer(context, what, flag, askSecret);
  const text = await readSecretFile(context.host, file, MAX_CREDENTIALS_BYTES);
  if (!text) throw usageError(`${flag}: ${file === '-' ? 'standard input' : file} is empty.`);
  return text;
}

async function fromFile({ host }: Context, path: string): Promise<Gathered> {
  return { grant: await readServiceAccountFile(host, path), source: path === '-' ? 'standard input' : path };
}

async function existing({ host }: Context): Promise<Gathered> {
  const found = (await findInEnvironment(host)) ?? (await findInHome(host));
  if (found) return found;
  throw signInError("Neither the environment nor the vendor's SDKs hold a sign-in.", 'Choose another way.');
}

async function forConsole(context: Context, flags: LoginFlags, way: Way, origin: string): Promise<Gathered> {
  const { env } = context.host;
  // A secret that the environment holds for another console, or for another client, stays there.
  const variable = addressVariable(env);
  const isHere = !context.isDemo && (!variable || originOf(env[variable] ?? '') === origin);
  if (way === 'browser') {
    const result = await signInWithBrowser(context, origin, flags);
    if (result.kind === 'file') return fromFile(context, result.path);
    return {
      grant: { origin, token: result.token, expiresAt: result.expiresAt },
      source: 'the browser',
      method: 'browser',
    };
  }
  if (way === 'password') {
    const username = flags.username ?? (await answer(context, 'User name', '--username'));
    const password = await secret(
      context,
      'Password',
      '--password-file',
      flags.passwordFile,
      env.RSCTL_PASSWORD,
    );
    return { grant: { origin, username, password }, source: SOURCE };
  }
  if (way === 'token') {
    const text = await secret(
      context,
      'Access token',
      '--token-file',
      flags.tokenFile,
      isHere ? env.RSC_TOKEN : undefined,
    );
    return { grant: { origin, token: cleanToken(text, 'What you gave') }, source: SOURCE };
  }
  const clientId = flags.clientId ?? (await answer(context, 'Client id', '--client-id'));
  if (flags.secretCommand !== undefined) {
    if (flags.secretFile !== undefined) throw usageError('Give --secret-file or --secret-command, not both.');
    const secretCommand = (await import('../../aliases')).wordsOfAlias(
      flags.secretCommand,
      '--secret-command is one command',
    );
    if (secretCommand.length === 0) throw usageError('--secret-command is empty.');
    return { grant: { origin, clientId, clientSecret: '', secretCommand }, source: SOURCE };
  }
  const isOurs = isHere && (textIn(env.RSC_CLIENT_ID) ?? clientId) === clientId;
  const text = await secret(
    context,
    'Client secret',
    '--secret-file',
    flags.secretFile,
    isOurs ? env.RSC_CLIENT_SECRET : undefined,
  );
  return { grant: { origin, clientId, clientSecret: text.trim() }, source: SOURCE };
}

async function showBanner(context: Context, origin: string): Promise<void> {
  const banner = await loginBanner(await context.visit(origin));
  if (banner) context.messages.show(banner.split('\n').map((line) => [span(line, 'warning')]));
}

/** Takes each step from its flag, or else asks. */
export async function gatherGrant(
  context: Context,
  flags: LoginFlags,
  knownOrigin?: string,
): Promise<Gathered> {
  const { env } = context.host;
  let way = wayFromFlags(context, flags);
  let wanted = flags.url === undefined ? undefined : consoleOrigin(flags.url);
  if (context.isDemo) {
    if (wanted) throw usageError('Give --demo or --url, not both.');
    const { signIn, origin } = await context.session();
    wanted = origin;
    if (way === 'existing' || (!way && !context.canPrompt)) return signIn;
  }
  if (!way && !context.canPrompt) {
    if (!(await findInEnvironment(context.host))) {
      throw usageError(
        'There is no terminal to ask how to sign in.',
        'Give --credentials <file>, or --url with --web, --client-id, --username or --token-file.',
      );
    }
    way = 'existing';
  }

  let shownFor: string | undefined;
  let gathered: Gathered | undefined;
  // A file names its own console.
  if (way !== 'file' && way !== 'existing') {
    const address = env[addressVariable(env) ?? ''];
    wanted ??= knownOrigin ?? consoleOrigin(address ?? (await answer(context, 'Console address', '--url')));
    await showBanner(context, (shownFor = wanted));
    way ??= await choose(context, `How do you sign in to ${new URL(wanted).host}?`, WAYS);
    if (way !== 'file' && way !== 'existing') gathered = await forConsole(context, flags, way, wanted);
  }
  gathered ??=
    way === 'file'
      ? await fromFile(
          context,
          flags.credentials ?? (await answer(context, 'Path of the JSON file', '--credentials')),
        )
      : await existing(context);

  const { origin } = gathered.grant;
  if (wanted && origin !== wanted) {
    throw usageError(
      `${gathered.source} is for ${origin}, not for ${wanted}.`,
      'Its secret was not sent. Check the address and the file.',
    );
  }
  if (shownFor !== origin) await showBanner(context, origin);
  return gathered;
}
