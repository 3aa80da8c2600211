import { mkdtemp, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { present } from '#core/base/collections';
import { codeOf, messageOf, RsctlError } from '#core/base/errors';
import { str, type Data, type Session } from '#core/model';

export const credentialsShape = { clientId: str, clientSecret: str, name: str, accessTokenUri: str };

async function writeNew(path: string, text: string): Promise<string> {
  const file = await open(path, 'wx', 0o600);
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
  return path;
}

async function rescue({ host }: Session, text: string): Promise<string | undefined> {
  for (const parent of present([host.home, tmpdir(), host.cwd])) {
    const path = await mkdtemp(join(parent, 'rsctl-credentials-'))
      .then((folder) => writeNew(join(folder, 'service-account.json'), text))
      .catch(() => undefined);
    if (path) return path;
  }
  return undefined;
}

/** Writes the file that the console would have offered for download. */
export async function saveCredentials(session: Session, path: string, reply: Data<typeof credentialsShape>) {
  const { clientId, clientSecret, name, accessTokenUri } = reply;
  const hint = 'Get a new secret with: rsctl service-account rotate';
  if (!clientId || !clientSecret)
    throw new RsctlError('outcome-unknown', 'The outcome is unknown: the reply holds no secret.', { hint });
  session.secrets.add(clientSecret);
  const json = {
    client_id: clientId,
    client_secret: clientSecret,
    name,
    access_token_uri: accessTokenUri || `${session.origin}/api/client_token`,
  };
  const text = `${JSON.stringify(json, null, 2)}\n`;
  await writeNew(path, text).catch(async (error: unknown) => {
    const failure = `The console issued the secret, but ${path} could not be written (${codeOf(error) ?? messageOf(error)}).`;
    const elsewhere = await rescue(session, text);
    throw elsewhere
      ? new RsctlError('partial', `${failure} It is in ${elsewhere} instead.`, {
          hint: 'Move that file; do not repeat the command.',
        })
      : new RsctlError('partial', `${failure} No other folder would take it.`, { hint });
  });
}
