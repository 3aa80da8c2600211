import { DAY, HOUR, iso, SECOND } from '#core/base/clock';
import { PERSONAS } from '../../auth/personas';
import { userFiles, type UserFile } from '../../estate/downloads';
import { ApiError, definePart, found, requires, stableUuid } from '../../kit';
import type { Context, RouteContext } from '../../kit';
import { reportById, savedReport } from '../../reports/catalog';
import { renderReport } from '../../reports/render';

const PREPARATION = 2 * SECOND;
/** Any new file may be listed late. Here only those of audit reports are, to keep the rest quick. */
const LISTING_DELAY = 25 * SECOND;

const filesOf = ({ world, user }: RouteContext) =>
  userFiles(world).filter(({ userId }) => userId === undefined || userId === user?.id);

function stateOf({ hasFailed, readyTicks = -Infinity }: UserFile, { ticks }: RouteContext) {
  if (ticks < readyTicks) return 'IN_PROGRESS';
  return hasFailed ? 'FAILED' : 'READY';
}

function readyFile(context: RouteContext, id: string): UserFile {
  const file = filesOf(context).find((known) => String(known.id) === id);
  return found(file && stateOf(file, context) === 'READY' && file, 'File', id);
}

const exporter =
  (format: 'csv' | 'pdf') =>
  ({ input }: { input: { id: number } }, context: Context) => {
    requires(context, 'VIEW_REPORT');
    const { world, user, now, ticks } = context;
    const report = savedReport(world, input.id);
    const id = context.newId();
    const count = userFiles(world).push({
      id,
      name: `${report.name.replaceAll(' ', '-')}-${iso(now).slice(0, 10)}.${format}`,
      type: 'REPORT',
      userId: user.id,
      createdAt: now,
      listedTicks: report.template.dataView === 'AUDIT_LIST' ? ticks + LISTING_DELAY : undefined,
      readyTicks: ticks + PREPARATION,
      content: (when) => renderReport(when, report, format),
    });
    return { externalId: id, referenceId: id, downloadId: count, jobId: count };
  };

export default definePart({
  seed(world) {
    const add = (id: UserFile['id'], name: string, hours: number, reportId: number, hasFailed = false) => {
      const content = (when: RouteContext) => renderReport(when, reportById(reportId), 'csv');
      userFiles(world).push({
        id,
        name,
        type: 'REPORT',
        createdAt: world.anchor - hours * HOUR,
        hasFailed,
        content,
      });
    };
    add(stableUuid('file', 'audit'), 'quarterly-audit.csv', 30, 17);
    add(stableUuid('file', 'capacity'), 'object-capacity.csv', 6, 12, true);
    add(4107, 'failed-backups.csv', 3, 14);
  },

  queries: {
    allUserFiles(_args, context) {
      const files = filesOf(context).filter(
        ({ id, listedTicks = -Infinity }) => typeof id === 'string' && context.ticks >= listedTicks,
      );
      const downloads = files.map((file) => ({
        externalId: file.id,
        filename: file.name,
        type: file.type,
        state: stateOf(file, context),
        creator: file.userId ? context.user.email : PERSONAS.owner.email,
        createdAt: iso(file.createdAt),
        completedAt: stateOf(file, context) === 'READY' ? iso(file.createdAt + PREPARATION) : null,
        expiresAt: iso(file.createdAt + 7 * DAY),
      }));
      return [{ downloads }];
    },
    getUserDownloads(_args, context) {
      const links = filesOf(context).filter(({ id }) => typeof id === 'number');
      return links.map((file) => {
        const state = stateOf(file, context);
        return {
          id: file.id,
          name: file.name,
          identifier: file.type,
          status: state === 'READY' ? 'COMPLETED' : state,
          progress: state === 'READY' ? 100 : 0,
          createTime: iso(file.createdAt),
          completeTime: state === 'READY' ? iso(file.createdAt + PREPARATION) : '',
        };
      });
    },
  },

  mutations: {
    downloadReportCsvAsync: exporter('csv'),
    downloadReportPdfAsync: exporter('pdf'),
    getDownloadUrl: ({ downloadId }: { downloadId: number }, context) => ({
      url: `/file-downloads/${readyFile(context, String(downloadId)).id}`,
    }),
  },

  routes: {
    async 'GET /file-downloads/:id'({ params }, context) {
      if (!context.user) throw new ApiError(401, 'UNAUTHENTICATED: sign in first');
      const file = readyFile(context, params.id ?? '');
      const headers = {
        'content-type': 'application/octet-stream',
        'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(file.name)}`,
      };
      return { headers, body: await file.content(context) };
    },
  },
});
