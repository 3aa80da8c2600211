import { readingWhole } from '#core/console/session';
import { parseJson } from '#core/base/json';
import { SECOND } from '#core/base/clock';
import { downloadUrl, readLinks } from '#core/workloads/downloads/center';
import { saveDownload } from '#core/workloads/downloads/save';
import { isKind, RsctlError } from '#core/base/errors';
import { formatBytes } from '#core/format/units';
import type { Session } from '#core/model';
import type { Finding } from '#core/model/action';
import type { Workload } from '#core/workloads/workload';
import { findWorkloadType } from '#core/workloads/registry';
import type { Entry } from './browse';

const ATTEMPTS = 15;
const PAUSE = 2 * SECOND;

interface Wanted {
  workload: Workload;
  entries: Entry[];
  what: string;
  folder?: string;
  overwrite?: boolean;
}

async function fileDownloads(session: Session) {
  const links = await readLinks(readingWhole(session));
  return links.filter(({ type }) => type === 'SNAPSHOT_FILES_DOWNLOAD');
}

const notSaved = ({ workload }: Wanted, reason: string) =>
  new RsctlError('partial', `The files are prepared, but were not saved: ${reason}.`, {
    hint: `Fetch them from "rsctl download list", or from the event of ${workload.name} in the console.`,
  });

const wordsOf = (name: string) =>
  ` ${name
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join(' ')} `;

/** No id links a job to its download, so it must be the only new one, and be named after what was asked for. */
async function preparedDownload(session: Session, wanted: Wanted, earlier: Set<unknown>) {
  const names = [wanted.workload, ...wanted.entries].map(({ name }) => wordsOf(name));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) await session.clock.sleep(PAUSE, session.signal);
    const [download, rival] = (await fileDownloads(session)).filter(({ id }) => !earlier.has(id));
    if (!download) continue;
    const { id, name, status } = download;
    if (rival) throw notSaved(wanted, 'several downloads are new, and nothing says which is this one');
    if (id == null || !names.some((words) => wordsOf(name ?? '').includes(words)))
      throw notSaved(wanted, `nothing shows that the new download "${name}" is this one`);
    if (status === 'FAILED') throw new RsctlError('failed', `The console failed to prepare "${name}".`);
    if (status === 'READY') return { id, name };
  }
  throw notSaved(wanted, 'the console lists no finished download for them');
}

/** Where the ended request says that its files are. */
async function resultLink(session: Session, { workload }: Wanted, requestId: string | null | undefined) {
  const poll = findWorkloadType(workload.objectType)?.poll;
  if (!poll || !requestId || !workload.cluster?.id) return undefined;
  const request = await poll(session, workload.cluster.id, requestId);
  const href = request?.links?.find(({ rel }) => rel === 'result')?.href;
  return href && URL.canParse(href, session.origin) ? new URL(href, session.origin) : undefined;
}

async function locate(session: Session, wanted: Wanted, earlier: Set<unknown>, link: URL | undefined) {
  if (link?.origin === session.origin) return { url: link.href };
  const { id, name } = await preparedDownload(session, wanted, earlier).catch((error: unknown) => {
    if (!link || !isKind(error, 'partial')) throw error;
    const hint = `They lie on the cluster, which needs a sign-in of its own. Fetch them from: ${link.href}`;
    throw error.reword(error.message, { hint });
  });
  const url = (await session.api.send(downloadUrl, { downloadId: parseJson(id) as number }))?.url;
  if (!url) throw notSaved(wanted, 'the console gave no address for them');
  return { url, name };
}

/** Call this while planning, to note the downloads that exist already. It returns what saves the new one. */
export async function collectorOf(planning: Session, wanted: Wanted) {
  const earlier = new Set((await fileDownloads(planning)).map((known) => known.id));
  return async (session: Session, requestId: string | null | undefined): Promise<Finding> => {
    const source = await locate(session, wanted, earlier, await resultLink(session, wanted, requestId));
    const { folder, overwrite, what } = wanted;
    const saved = await saveDownload(session, { ...source, folder, overwrite });
    return {
      message: `Saved ${what} as ${saved.path} (${formatBytes(saved.sizeBytes)})`,
      data: { ...saved },
    };
  };
}
