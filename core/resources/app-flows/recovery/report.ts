import { MINUTE, HOUR, SECOND } from '#core/base/clock';
import { offsetAt } from '#core/base/dates/zone';
import { isKind, RsctlError } from '#core/base/errors';
import { change, defineAction, mutation, query, str } from '#core/model';
import { savedOutcome } from '#core/workloads/downloads/center';
import { folderOf, saveDownload, saveOptions } from '#core/workloads/downloads/save';
import type { OrchestratedRecovery } from './orchestrated';

const generateReport = mutation(
  'generateRecoveryReport',
  { input: 'GenerateRecoveryReportInput!' },
  { reportId: str },
);
const recoveryReport = query(
  'recoveryReport',
  { input: 'RecoveryReportInput!' },
  { status: str, reportUrl: str },
);

const PATIENCE = 5 * MINUTE;

export const report = defineAction<OrchestratedRecovery>()({
  summary: "Save a recovery's report as a PDF",
  examples: ['recovery report web-shop-drill --dir reports'],
  risk: 'reversible',
  inputs: {
    dir: { type: 'text', help: saveOptions.dir.help },
    overwrite: { type: 'boolean', help: saveOptions.overwrite.help },
  },
  refuses: ({ status }) =>
    status === 'QUEUED' || status === 'ONGOING' ? 'it has not ended yet.' : undefined,
  plan: (session, { id, recoveryName, startTime }, { dir: folder, overwrite }) =>
    change(
      generateReport,
      {
        input: { recoveryId: id, timezoneOffset: offsetAt(startTime ?? 0, session.display.timeZone) / HOUR },
      },
      {
        summary: `Save the report of ${recoveryName}`,
        facts: { Folder: folderOf(session, folder) },
        verify: {
          async shows(after, { reportId }) {
            const { status, reportUrl: url } =
              (await after.api.send(recoveryReport, { input: { reportId } })) ?? {};
            if (status === 'GENERATION_FAILED' || status === 'EXPIRED')
              return new RsctlError(
                'failed',
                `The console did not make the report: its status is ${status}.`,
              );
            if (status !== 'ACTIVE' || !url) return false;
            try {
              return savedOutcome(
                await saveDownload(after, { url, name: `${recoveryName}.pdf`, folder, overwrite }),
              );
            } catch (error) {
              if (isKind(error, 'interrupted') || !(error instanceof RsctlError)) throw error;
              return error;
            }
          },
          tries: PATIENCE / SECOND,
          lookWith: `recovery report ${id}`,
        },
      },
    ),
});
