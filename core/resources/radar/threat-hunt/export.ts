import { SECOND } from '#core/base/clock';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, defineAction, mutation, query, str, type Session } from '#core/model';
import { savedOutcome } from '#core/workloads/downloads/center';
import { folderOf, saveDownload, saveOptions } from '#core/workloads/downloads/save';
import { hasHuntEnded } from '#core/workloads/snapshots/hunts';
import { preparedFile } from '#core/workloads/downloads/prepared';
import { isLegacy, type Hunt } from './shared';

const reply = { isSuccessful: bool };
const exportCsv = mutation(
  'downloadThreatHuntV2ResultsCsv',
  { input: 'DownloadThreatHuntV2CsvInput!' },
  reply,
);
const exportLegacyCsv = mutation('downloadThreatHuntCsv', { input: 'DownloadThreatHuntCsvInput!' }, reply);

const turboCsv = query(
  'downloadTurboThreatHuntCsv',
  { input: 'DownloadTurboThreatHuntResultsCsvInput!' },
  { status: str, signedUrl: str },
);

const POLL = 5 * SECOND;
const MOST_POLLS = 60;

const isTurbo = (hunt: Hunt) => hunt.huntType === 'TURBO_THREAT_HUNT';

/** A turbo hunt's file is behind a link of its own, and never among the downloads. */
async function saveTurbo(session: Session, { huntId, name }: Hunt, folder?: string, overwrite?: boolean) {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const { status, signedUrl: url } = (await session.api.send(turboCsv, { input: { huntId } })) ?? {};
    if (status === 'CSV_GENERATION_FAILED')
      throw new RsctlError('failed', 'The console could not make the file.');
    if (status === 'CSV_GENERATION_SUCCEEDED')
      return savedOutcome(
        await saveDownload(session, { url: url ?? '', name: `${name}-results.csv`, folder, overwrite }),
      );
    await session.clock.sleep(POLL, session.signal);
  }
  return { pending: true, message: 'The file is not ready yet. Run this again later.' };
}

export const exportResults = defineAction<Hunt>()({
  summary: "Have the console prepare a hunt's results as a CSV download",
  examples: [
    'threat-hunt export Dropper',
    'threat-hunt export "Old miner sweep"',
    'threat-hunt start --name Sweep --turbo --cluster london-01 --feed "Incident response" --wait && rsctl threat-hunt export Sweep --dir reports',
  ],
  risk: 'reversible',
  access: 'threatHunts',
  targets: 'one',
  inputs: {
    dir: { ...saveOptions.dir, help: "The folder for a turbo hunt's file (default: the current one)" },
    overwrite: saveOptions.overwrite,
  },
  unused: (hunt) => Promise.resolve(isTurbo(hunt) ? [] : ['dir', 'overwrite']),
  async plan(session, hunt, { dir, overwrite }) {
    const described = {
      summary: `Export the results of "${hunt.name}"`,
      warnings: hasHuntEnded(hunt.status) ? [] : ['The hunt has not ended, so there may be more matches.'],
    };
    if (isTurbo(hunt))
      return {
        ...described,
        facts: { Folder: folderOf(session, dir) },
        isLocal: true,
        apply: (running) => saveTurbo(running, hunt, dir, overwrite),
      };
    if (dir !== undefined || overwrite)
      throw usageError(
        'Only a turbo hunt is saved at once.',
        'Export without --dir and --overwrite, and then use: rsctl download save',
      );
    const variables = { input: { huntId: hunt.huntId ?? '' } };
    const spec = {
      ...described,
      ...(await preparedFile(session, ['THREAT_HUNT_RESULT_CSV', 'ORION_THREAT_HUNT_DOWNLOAD'])),
    };
    return isLegacy(hunt) ? change(exportLegacyCsv, variables, spec) : change(exportCsv, variables, spec);
  },
});
