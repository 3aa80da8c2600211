import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { parseJson } from '#core/base/json';
import { withFileLock } from '#core/base/files/lock';
import type { Host } from '#core/base/host';
import { folderFor } from '#core/base/state/folders';
import { checkStored, storedText } from '#core/base/state/format';
import type { Grant } from './credentials';
import type { Token } from './token-request';

const schema = z.looseObject({
  proof: z.string(),
  token: z.string().check(z.regex(/^[\x21-\x7e]+$/)),
  expiresAt: z.optional(z.string()),
  renewAt: z.optional(z.string()),
});
const FORMAT = { version: 1, schema };

export interface HeldToken extends Token {
  /** Epoch milliseconds. */
  renewAt?: number;
}

const digest = (...parts: string[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

const holderOf = (grant: Grant) =>
  'token' in grant ? grant.token : 'password' in grant ? `user ${grant.username}` : grant.clientId;

/** One token, shared between processes. Nothing here fails: without the cache, rsctl only signs in more often. */
export class TokenCache {
  private readonly path?: string;
  /** Keeps a wrong secret from riding on a right one's token. A password could be guessed from its digest. */
  private readonly proof: string;

  constructor(host: Host, grant: Grant, orgId = '') {
    const folder = folderFor('cache', host);
    this.path = folder && join(folder, 'tokens', `${digest(grant.origin, holderOf(grant), orgId)}.json`);
    this.proof =
      'clientSecret' in grant ? digest(grant.clientId, ...(grant.secretCommand ?? [grant.clientSecret])) : '';
  }

  async read(): Promise<HeldToken | undefined> {
    const json = this.path && parseJson(await readFile(this.path, 'utf8').catch(() => ''));
    const checked = checkStored<z.infer<typeof schema>>(FORMAT, json);
    if (!('content' in checked) || checked.content.proof !== this.proof) return undefined;
    const { token, expiresAt, renewAt } = checked.content;
    const timeOf = (time = '') => Date.parse(time) || undefined;
    return { token, expiresAt: timeOf(expiresAt), renewAt: timeOf(renewAt) };
  }

  async write({ token, expiresAt, renewAt }: HeldToken): Promise<void> {
    if (!this.path) return;
    const { writeAtomically } = await import('#core/base/files/write');
    const iso = (time?: number) => (time ? new Date(time).toISOString() : undefined);
    const entry = { proof: this.proof, token, expiresAt: iso(expiresAt), renewAt: iso(renewAt) };
    await writeAtomically(this.path, storedText(FORMAT, entry), 0o600).catch(() => {});
  }

  /** False where the file is still there. */
  async clear(): Promise<boolean> {
    if (!this.path || !(await readFile(this.path).catch(() => undefined))) return true;
    return rm(this.path, { force: true }).then(
      () => true,
      () => false,
    );
  }

  /** Runs `work` while other processes wait, or alone where no lock can be had. */
  async inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (!this.path) return work();
    let started: Promise<T> | undefined;
    return withFileLock(this.path, () => (started = work())).catch(() => started ?? work());
  }
}
