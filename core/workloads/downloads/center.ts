import { mutation, query } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { defineEnum } from '#core/enums/enum';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import { formatBytes } from '#core/format/units';
import type { Outcome } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { SavedFile } from './save';

export const downloadStatus = defineEnum('download status', {
  PENDING: 'progress',
  IN_PROGRESS: 'progress',
  READY: { tone: 'success', also: ['completed'] },
  FAILED: 'critical',
  INVALID: 'critical',
});

const userFiles = query('allUserFiles', {}, [
  {
    downloads: [
      {
        externalId: str,
        filename: str,
        state: str,
        type: str,
        createdAt: str,
        completedAt: str,
        expiresAt: str,
      },
    ],
  },
]);

const userDownloads = query('getUserDownloads', {}, [
  { id: num, name: str, status: str, identifier: str, progress: num, createTime: str, completeTime: str },
]);

export const downloadUrl = mutation('getDownloadUrl', { downloadId: 'Long!' }, { url: str });

/** An entry of the download center, which the API keeps in two lists. */
export interface DownloadEntry {
  /** Files are fetched from the console by their id. For links, the console must be asked for an address. */
  source: 'files' | 'links';
  id?: string | null;
  name?: string | null;
  status?: string | null;
  type?: string | null;
  progress?: number | null;
  createdAt?: string | null;
  completedAt?: string | null;
  expiresAt?: string | null;
}

export async function readFiles({ api }: Session): Promise<DownloadEntry[]> {
  const files = present(await api.send(userFiles, {})).flatMap((group) => present(group.downloads));
  return files.map(({ externalId, filename, state, ...rest }) => ({
    ...rest,
    source: 'files',
    id: externalId,
    name: filename,
    status: state,
  }));
}

export async function readLinks({ api }: Session): Promise<DownloadEntry[]> {
  return present(await api.send(userDownloads, {})).map((link) => ({
    source: 'links',
    id: link.id?.toString(),
    name: link.name,
    status: downloadStatus.find(link.status ?? '') ?? link.status,
    type: link.identifier,
    progress: link.progress,
    createdAt: link.createTime || null,
    completedAt: link.completeTime || null,
  }));
}

/** Both lists, newest first. A role may be allowed only one of them. */
export async function readDownloads(session: Session): Promise<DownloadEntry[]> {
  const refusals: RsctlError[] = [];
  const tolerate = (error: unknown) => {
    if (!isKind(error, 'forbidden') || refusals.push(error) > 1) throw error;
    return [];
  };
  const lists = await Promise.all([readFiles(session).catch(tolerate), readLinks(session).catch(tolerate)]);
  for (const refusal of refusals)
    session.notify({ level: 'warning', message: `Some downloads may be missing. ${withTrace(refusal)}` });
  const timeOf = ({ createdAt }: DownloadEntry) => Date.parse(createdAt ?? '') || 0;
  return lists.flat().sort((a, b) => timeOf(b) - timeOf(a));
}

export async function fileById(session: Session, id: string): Promise<DownloadEntry> {
  const file = (await readFiles(session)).find((entry) => entry.id === id);
  if (file) return file;
  throw new RsctlError('not-found', `The download center has no file ${id}.`, {
    hint: 'Only the user who asked for a file sees it, and only until it expires.',
  });
}

export const filePath = (id: string) => `/file-downloads/${encodeURIComponent(id)}`;

export const savedOutcome = ({ path, sizeBytes }: SavedFile): Pick<Outcome, 'message' | 'data'> => ({
  message: `Saved ${formatBytes(sizeBytes)}`,
  data: { path, sizeBytes },
});
