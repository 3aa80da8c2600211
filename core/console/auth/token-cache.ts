import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseJson } from '#core/base/json';
import { isRecord } from '#core/base/collections';
import { withFileLock } from '#core/base/files/lock';
import type { Host } from '#core/base/host';
import { folderFor } from '#core/base/state/folders';
import type { Grant } from './credentials';
import type { Token } from './token-request';

const VERSION = 1;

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
    this.proof = 'clientSecret' in grant ? digest(grant.clientId, grant.clientSecret) : '';
  }

  async read(): Promise<HeldToken | undefined> {
    const json = this.path && parseJson(await readFile(this.path, 'utf8').catch(() => ''));
    if (!isRecord(json) || json.version !== VERSION || json.proof !== this.proof) return undefined;
    const { token, expiresAt, renewAt } = json;
    const timeOf = (value: unknown) => Date.parse(String(value)) || undefined;
    if (typeof token !== 'string' || !/^[\x21-\x7e]+$/.test(token)) return undefined;
    return { token, expiresAt: timeOf(expiresAt), renewAt: timeOf(renewAt) };
  }

  async write({ token, expiresAt, renewAt }: HeldToken): Promise<void> {
    if (!this.path) return;
    const { writeAtomically } = await import('#core/base/files/write');
    const iso = (time?: number) => time && new Date(time).toISOString();
    const entry = {
      version: VERSION,
      proof: this.proof,
      token,
      expiresAt: iso(expiresAt),
      renewAt: iso(renewAt),
    };
    await writeAtomically(this.path, `${JSON.stringify(entry)}\n`, 0o600).catch(() => {});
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
