import type { Operation } from '#core/console/api/operation';
import { fileById, filePath, savedOutcome } from '#core/workloads/downloads/center';
import { saveDownload, saveOptions } from '#core/workloads/downloads/save';
import { asRsctlError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, defineAction, mutation, str, type Session } from '#core/model';
import { reportFormat } from './mail';
import { type Report } from './queries';

const EXPORTS: Record<
  'CSV' | 'PDF',
  Operation<
    { externalId?: string | null },
    { input: 'DownloadReportCsvAsyncInput!' | 'DownloadReportPdfAsyncInput!' }
  >
> = {
  CSV: mutation('downloadReportCsvAsync', { input: 'DownloadReportCsvAsyncInput!' }, { externalId: str }),
  PDF: mutation('downloadReportPdfAsync', { input: 'DownloadReportPdfAsyncInput!' }, { externalId: str }),
};

async function save(session: Session, id: string, folder?: string, overwrite?: boolean) {
  try {
    const { name } = await fileById(session, id);
    return savedOutcome(await saveDownload(session, { path: filePath(id), name, folder, overwrite }));
  } catch (thrown) {
    const error = asRsctlError(thrown);
    const hint = `${error.hint ?? ''} The export is ready; fetch it with: rsctl download save ${id}`.trim();
    throw error.reword(error.message, { hint });
  }
}

export const exportReport = defineAction<Report>()({
  summary: 'Make a file of a report, and with --wait save it',
  examples: [
    'report export "SLA compliance" --wait',
    'report export "Object capacity" --format pdf --wait --dir reports',
  ],
  risk: 'reversible',
  access: 'reports',
  startsJob: true,
  inputs: {
    format: { type: 'choice', of: reportFormat, default: 'csv', help: 'The kind of file' },
    ...saveOptions,
  },

  plan: (_session, { id, name }, { format, dir, overwrite }) =>
    change(
      EXPORTS[format],
      { input: { id } },
      {
        summary: `Export ${name} as ${format}`,
        outcome: ({ externalId }) => ({
          job: jobHandle('download', externalId),
          message: `Export requested; nothing is saved yet. When it is ready: rsctl download save ${externalId}`,
          data: { downloadId: externalId ?? null },
          afterJob: (session) => save(session, externalId ?? '', dir, overwrite),
        }),
      },
    ),
});
