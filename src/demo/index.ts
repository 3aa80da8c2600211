import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, RsctlError, usageError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import type { Host } from '#core/base/host';
import { folderFor } from '#core/base/state/folders';
import { PERSONAS } from './auth/personas';
import { isOptionalRoom, OPTIONAL_ROOMS } from './base/licenses';
import { startDemo, type DemoOptions } from './server/start';

export { startDemo };

function journalPath(host: Host) {
  const folder = folderFor('state', host);
  return folder && join(folder, 'demo-journal.json');
}

function seedOf({ env }: Host) {
  const text = env.RSCTL_DEMO_SEED?.trim();
  if (!text) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw usageError(`RSCTL_DEMO_SEED is "${text}".`, 'Set it to a whole number of at most nine digits.');
}

function personaOf({ env }: Host) {
  const text = env.RSCTL_DEMO_PERSONA?.trim() || 'owner';
  const found = Object.entries(PERSONAS).find(([name]) => name === text.toLowerCase());
  if (found) return found[1];
  throw usageError(`RSCTL_DEMO_PERSONA is "${text}".`, `Use one of: ${Object.keys(PERSONAS).join(', ')}.`);
}

function unlicensedOf({ env }: Host) {
  const names: string[] = env.RSCTL_DEMO_UNLICENSED?.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (names.every(isOptionalRoom)) return names;
  const rooms = Object.keys(OPTIONAL_ROOMS).join(', ');
  throw usageError(`RSCTL_DEMO_UNLICENSED is "${env.RSCTL_DEMO_UNLICENSED}".`, `Use any of: ${rooms}.`);
}

async function optionsOf(host: Host, schemaPath = host.env.RSCTL_SCHEMA) {
  const options = {
    clock: host.clock,
    seed: seedOf(host),
    persona: personaOf(host),
    unlicensed: unlicensedOf(host),
  };
  if (!schemaPath) return options;
  const { loadSchema, withUnpublished } = await import('./schema');
  return { ...options, schema: loadSchema(withUnpublished(resolvePath(host, schemaPath))) };
}

type ServeOptions = Pick<DemoOptions, 'port' | 'workloads' | 'latency'> & { schema?: string };

export const demo = {
  start: async (host: Host) => startDemo({ ...(await optionsOf(host)), journal: journalPath(host) }),
  serve: async (host: Host, { schema, ...options }: ServeOptions) =>
    startDemo({ ...(await optionsOf(host, schema)), ...options }),
  async reset(host: Host) {
    const path = journalPath(host);
    if (!path) return;
    await rm(path, { force: true }).catch((error: unknown) => {
      throw new RsctlError('failed', `Cannot remove ${path}: ${messageOf(error)}`, { cause: error });
    });
  },
};
