import { RsctlError } from '#core/base/errors';
import { change, defineAction, defineEnum, defineResource, mutation, pagedQuery, str } from '#core/model';
import type { NodeOf } from '#core/model';
import { falsePositive } from './anomaly/enums';

const snoozeStatus = defineEnum('snooze status', { ACTIVE: 'warning', EXPIRED: 'muted' }, 'SnoozeStatus');

const snoozes = pagedQuery(
  'snoozedDirectories',
  { snoozeStatusFilter: '[SnoozeStatus!]', directorySearchFilter: 'String' },
  {
    directory: str,
    status: str,
    falsePositiveType: str,
    otherReason: str,
    userAccount: str,
    createdDate: str,
    expirationDate: str,
  },
);

const expireSnoozes = mutation(
  'expireSnoozedDirectories',
  { input: 'ExpireSnoozedDirectoriesInput!' },
  { directoriesExpired: [str] },
);

type Snooze = NodeOf<typeof snoozes>;

const expire = defineAction<Snooze>()({
  summary: 'Watch snoozed folders for anomalies again',
  examples: ['snooze expire /var/log'],
  risk: 'reversible',
  access: { anyOf: ['MANAGE_ANOMALY_DETECTION'] },
  plan(_session, { directory, status }) {
    if (!directory || status === 'EXPIRED') return { unchanged: 'Already expired.' };
    return change(
      expireSnoozes,
      { input: { directories: [directory] } },
      {
        summary: `End the snooze of ${directory}`,
        outcome({ directoriesExpired }) {
          if (directoriesExpired?.includes(directory)) return { message: `Watching ${directory} again.` };
          throw new RsctlError('failed', 'The console did not end the snooze.');
        },
      },
    );
  },
});

export default defineResource<Snooze>()({
  name: 'snooze',
  room: 'radar',
  summary: 'Folders whose changes raise no anomaly',
  examples: ['snooze list', 'snooze list --status active', 'snooze get /var/log'],
  access: 'radar',
  route: 'radar/manage_snooze',
  filters: {
    name: { type: 'text', help: "Part of the folder's path" },
    status: { type: 'choice', of: snoozeStatus, many: true, help: 'Only in this state' },
  },
  list: ({ api }, { filters }) =>
    api.pages(snoozes, { snoozeStatusFilter: filters.status, directorySearchFilter: filters.name }),
  isId: () => false,
  // A folder that was snoozed before also has expired rows, which must not hide the active one.
  find: async ({ api }, name) =>
    (await api.all(snoozes, { directorySearchFilter: name })).sort(
      (a, b) => Number(a.status === 'EXPIRED') - Number(b.status === 'EXPIRED'),
    ),
  fields: {
    id: (row) => row.directory,
    name: { label: 'Folder', value: (row) => row.directory },
    status: { kind: 'enum', of: snoozeStatus, value: (row) => row.status },
    reason: { kind: 'enum', of: falsePositive, value: (row) => row.falsePositiveType },
    note: (row) => row.otherReason || undefined,
    createdBy: (row) => row.userAccount,
    createdAt: { kind: 'time', value: (row) => row.createdDate },
    expiresAt: { kind: 'time', value: (row) => row.expirationDate },
  },
  columns: ['name', 'status', 'reason', 'expiresAt', 'createdBy'],
  actions: { expire },
});
