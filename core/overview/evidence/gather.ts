import { createHash } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readIdentity } from '#core/accounts/identity';
import { iso } from '#core/base/clock';
import { asRsctlError, isKind, messageOf, RsctlError, usageError } from '#core/base/errors';
import { writeAtomically, writeThroughDraft } from '#core/base/files/write';
import type { Value } from '#core/base/json';
import type { Session } from '#core/console/session';
import { resolveInputs } from '#core/engine/read/inputs';
import { csvLines } from '#core/format/delimited';
import { timeRange, type RawInputs } from '#core/model/input';
import { pageOf, type Bundle, type Gathered } from './page';
import { PARTS, type Part } from './parts';
import { fieldsOf, Finding, readPart } from './read';

export const PAGE = 'index.html';
export const evidenceRange = timeRange('90d');

/** Without it, Excel takes UTF-8 for the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const fileOf = ({ name }: Part, isWhole: boolean) => `${name}${isWhole ? '' : '.incomplete'}.csv`;

interface Source {
  /** Only where there are several. */
  profile?: string;
  opened: Session | RsctlError;
}

/** Files of two runs must never lie side by side, nor an old page vouch for new files. */
async function clear(folder: string, overwrite?: boolean) {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const there = await readdir(folder);
  const ours = [PAGE, ...PARTS.flatMap((part) => [fileOf(part, true), fileOf(part, false)])];
  const taken = ours.filter((name) => there.includes(name));
  if (taken.length > 0 && !overwrite)
    throw usageError(`${folder} holds ${taken[0]} already.`, 'Choose another --dir, or pass --overwrite.');
  for (const name of taken) await rm(join(folder, name));
}

async function writePart(part: Part, sources: Source[], range: RawInputs, folder: string): Promise<Gathered> {
  const lines = await csvLines();
  const hash = createHash('sha256');
  const findings: Finding[] = [];
  let file = '';
  await writeThroughDraft({ folder }, async (draft) => {
    const append = (text: string) => {
      hash.update(text);
      return draft.appendFile(text);
    };
    const keys = fieldsOf(part).map(({ key }) => key);
    await append(BYTE_ORDER_MARK + lines([sources[0]?.profile ? ['profile', ...keys] : keys]));
    for (const { profile, opened } of sources) {
      const finding = new Finding(profile);
      findings.push(finding);
      for await (const rows of readPart(opened, part, range, finding))
        await append(lines(profile ? rows.map((row): Value[] => [profile, ...row]) : rows));
    }
    // A file travels without its page, so its own name says that rows or cells are missing.
    file = fileOf(
      part,
      findings.every(({ status }) => status === 'complete'),
    );
    return { path: join(folder, file) };
  });
  return { part, file, sha256: hash.digest('hex'), findings };
}

async function open(account: { profile?: string; open(): Promise<Session> }) {
  const { profile } = account;
  try {
    const session = await account.open();
    const identity = await readIdentity(session).catch((error: unknown) => {
      if (isKind(error, 'failed', 'forbidden')) return undefined;
      throw error;
    });
    const place = session.label ? `${session.label} (sample data, no real account)` : session.origin;
    return { profile, opened: session, console: place, user: identity?.user };
  } catch (error) {
    if (isKind(error, 'interrupted')) throw error;
    return { profile, opened: asRsctlError(error) };
  }
}

/** Writes a file for each part, and last the page. A part that cannot be read stops no other. */
export async function gatherEvidence(
  accounts: Parameters<typeof open>[0][],
  options: { folder: string; range: RawInputs; overwrite?: boolean },
): Promise<Bundle> {
  const { folder } = options;
  const sources = await Promise.all(accounts.map(open));
  const opened = sources.map((source) => source.opened);
  const session = opened.find((one): one is Session => !(one instanceof RsctlError));
  if (!session) throw asRsctlError(opened[0]);

  // Settled once, so that every part and account covers the same time.
  const gatheredAt = session.clock.now();
  const given = (await resolveInputs(session, evidenceRange, options.range)) as {
    since: number;
    until?: number;
  };
  const [since, until] = [given.since, Math.min(given.until ?? Infinity, gatheredAt)];
  const range = { since: since > 0 ? iso(since) : 'all', until: iso(until) };
  try {
    await clear(folder, options.overwrite);
    const parts: Gathered[] = [];
    for (const part of PARTS) {
      session.notify({ level: 'info', isProgress: true, message: `Reading: ${part.title}` });
      parts.push(await writePart(part, sources, range, folder));
    }
    const bundle = { since, until, gatheredAt, accounts: sources, parts };
    await writeAtomically(join(folder, PAGE), pageOf(bundle), 0o600);
    return bundle;
  } catch (error) {
    if (error instanceof RsctlError) throw error;
    throw new RsctlError('failed', `Cannot write to ${folder}: ${messageOf(error)}`, { cause: error });
  } finally {
    session.notify({ level: 'info', isProgress: true, message: '' });
  }
}
