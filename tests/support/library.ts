import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '#src/index';

/** The library, on the machine and the console that `demo.rsctl` uses. */
export async function openClient({ env, folder, clock }, { env: more, ...options } = {}) {
  const host = {
    env: { RSCTL_CONFIG_DIR: join(folder, 'config'), TZ: 'UTC', ...env, ...more },
    cwd: folder,
    home: folder,
    clock,
  };
  const client = await connect({ host, ...options });
  onTestFinished(() => client.close());
  return client;
}
