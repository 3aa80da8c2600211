import { join } from 'node:path';
import { runBuilt, startBuilt } from '#tests/support/built';
import { openConsole } from '#tests/support/console';

/** A test console, with the built program signed in to it. */
export async function builtConsole(options) {
  const demo = await openConsole(options);
  const env = { ...demo.env, RSCTL_CONFIG_DIR: join(demo.folder, 'config') };
  return {
    ...demo,
    env,
    run: (line, more) => runBuilt(line, { ...env, ...more }, { cwd: demo.folder }),
    start: (line, more) => startBuilt(line, { ...env, ...more }, { cwd: demo.folder }),
    count: (where) => demo.requests.filter(({ root, url }) => root === where || url === where).length,
  };
}

/** Retries pause for real here, so cases that wait run side by side. */
export const together = (cases, check) =>
  Promise.all(Object.entries(cases).map(([name, given]) => check(given, name)));

export const listPage = (root, nodes, endCursor) => ({
  data: { [root]: { nodes, pageInfo: { hasNextPage: endCursor !== undefined, endCursor } } },
});
