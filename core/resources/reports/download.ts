import { toleratingFailure } from '#core/console/session';
import { parseJson } from '#core/base/json';
import {
  downloadStatus,
  downloadUrl,
  filePath,
  readDownloads,
  savedOutcome,
} from '#core/workloads/downloads/center';
import type { DownloadEntry } from '#core/workloads/downloads/center';
import { safeFileName } from '#core/workloads/downloads/file-name';
import { folderOf, saveDownload, saveOptions } from '#core/workloads/downloads/save';
import { downloadType } from '#core/enums/download';
import { change, defineAction, defineEnum, defineResource, type Session } from '#core/model';

const access = 'downloads';

/** The API has no filter for these lists. Each of the two spells its own types. */
const ROOM_TYPES = {
  radar: [
    'ANOMALY_DETAILS_CSV',
    'INVESTIGATION_FILE_CHANGE_EVENTS_CSV',
    'THREAT_HUNT_RESULT_CSV',
    'ORION_THREAT_HUNT_DOWNLOAD',
  ],
  classification: [
    'POLICY_VIOLATIONS_CSV',
    'REMEDIATION_ACTIONS_LOG_CSV',
    'REMEDIATION_PERMISSIONS_CSV',
    'SNAPSHOT_RESULTS_CSV',
    'SONAR_DOWNLOAD',
    'USER_AWARENESS_DOWNLOAD',
  ],
};

const save = defineAction<DownloadEntry>()({
  summary: 'Save a file that is ready',
  examples: ['download save quarterly-audit.csv --dir reports'],
  risk: 'reversible',
  isLocal: true,
  access,
  inputs: saveOptions,

  refuses({ status, type }) {
    if (type === 'SEND_NOW_EMAIL') return 'it is a mail, not a file.';
    if (status === 'READY') return undefined;
    return `it is not ready. Its status is ${downloadStatus.describe(status ?? 'unknown').word}.`;
  },

  plan(session, { id, name, source }, { dir: folder, overwrite }) {
    const described = {
      summary: `Save ${name}`,
      facts: { Folder: folderOf(session, folder), File: name && safeFileName(name) },
    };
    const fetch = async (running: Session, url: string) =>
      savedOutcome(await saveDownload(running, { url, name, folder, overwrite }));
    // A file of the first list needs no mutation, so read-only mode can save it.
    return source === 'files'
      ? { ...described, isLocal: true, apply: (running) => fetch(running, filePath(id ?? '')) }
      : change(
          downloadUrl,
          { downloadId: parseJson(id ?? '') as number },
          { ...described, outcome: ({ url }, running) => fetch(running, url ?? '') },
        );
  },
});

export default defineResource<DownloadEntry>()({
  name: 'download',
  room: 'reports',
  summary: 'Files that the console has prepared for you',
  examples: ['download list', 'download get failed-backups.csv'],
  access,
  route: 'events/downloads',

  filters: {
    status: { type: 'choice', of: downloadStatus, many: true, help: 'Only with this status' },
    room: {
      type: 'choice',
      of: defineEnum('room', { radar: {}, classification: {} }),
      help: "Only this room's",
    },
  },
  async list(session, { filters: { status, room } }) {
    const entries = await readDownloads(session);
    return entries
      .filter((entry) => !room || ROOM_TYPES[room].includes(entry.type ?? ''))
      .filter((entry) => !status || status.some((wanted) => wanted === entry.status));
  },
  isId: () => true,
  async get(session, id) {
    const tolerant = toleratingFailure(
      session,
      'A role may have only one list, and an id that is in it needs no other.',
    );
    const entries = await readDownloads({ ...tolerant, notify: () => {} });
    return entries.find((entry) => entry.id?.toLowerCase() === id.toLowerCase());
  },

  fields: {
    id: (entry) => entry.id,
    name: (entry) => entry.name,
    status: { kind: 'enum', of: downloadStatus, value: (entry) => entry.status },
    type: { kind: 'enum', of: downloadType, value: (entry) => entry.type },
    progress: { kind: 'percent', value: (entry) => entry.progress },
    createdAt: { kind: 'time', value: (entry) => entry.createdAt },
    completedAt: { kind: 'time', value: (entry) => entry.completedAt },
    expiresAt: { kind: 'time', value: (entry) => entry.expiresAt },
  },
  columns: ['name', 'status', 'createdAt', 'type', 'expiresAt', 'id'],
  distinguishBy: ['status', 'createdAt'],
  actions: { save },
});
