import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PERSONAS } from '#demo/auth/personas';
import { openConsole } from '#tests/support/console';

export const NO_ENV = { RSC_URL: undefined, RSC_CLIENT_ID: undefined, RSC_CLIENT_SECRET: undefined };

/** A test console, with commands that start from an empty environment. */
export async function signedOutConsole() {
  const demo = await openConsole();
  const bare = (more = {}) => ({ ...more, env: { ...NO_ENV, ...more.env } });
  const write = (name, content) => {
    const path = join(demo.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    return path;
  };
  const account = (persona = 'owner') => ({
    client_id: PERSONAS[persona].clientId,
    client_secret: PERSONAS[persona].clientSecret,
    access_token_uri: `${demo.origin}/api/client_token`,
  });
  const rsctl = (line, more) => demo.rsctl(line, bare(more));
  return {
    ...demo,
    write,
    account,
    rsctl,
    json: (line, more) => demo.json(line, bare(more)),
    login: (persona, flags = '') =>
      rsctl(`auth login --credentials - ${flags}`, { stdin: JSON.stringify(account(persona)) }),
    count: (url) => demo.requests.filter((request) => request.url === url).length,
    profilesPath: join(demo.folder, 'config/profiles.json'),
  };
}
