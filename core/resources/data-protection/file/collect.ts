import { readingWhole } from '#core/console/session';
import { parseJson } from '#core/base/json';
import { SECOND } from '#core/base/clock';
import { downloadUrl, readLinks } from '#core/workloads/downloads/center';
import { saveDownload } from '#core/workloads/downloads/save';
import { RsctlError } from '#core/base/errors';
import { formatBytes } from '#core/format/units';
import type { Session } from '#core/model';
import type { Outcome } from '#core/model/action';
import type { Workload } from '#core/workloads/workload';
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

/** Call this while planning, to note the downloads that exist already. It returns what saves the new one. */
export async function collectorOf(planning: Session, wanted: Wanted): Promise<Outcome['afterJob']> {
  const earlier = await fileDownloads(planning);
  return async (session) => {
    const { id, name } = await preparedDownload(session, wanted, new Set(earlier.map((known) => known.id)));
    const url = (await session.api.send(downloadUrl, { downloadId: parseJson(id) as number }))?.url;
    if (!url) throw notSaved(wanted, 'the console gave no address for them');
    const { folder, overwrite, what } = wanted;
    const saved = await saveDownload(session, { url, name, folder, overwrite });
    return {
      message: `Saved ${what} as ${saved.path} (${formatBytes(saved.sizeBytes)})`,
      data: { ...saved },
    };
  };
}
