import { bool, change, defineAction, mutation } from '#core/model';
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

export const exportResults = defineAction<Hunt>()({
  summary: "Have the console prepare a hunt's results as a CSV download",
  examples: ['threat-hunt export Dropper', 'threat-hunt export "Old miner sweep"'],
  risk: 'reversible',
  access: 'threatHunts',
  targets: 'one',
  refuses: ({ huntType }) =>
    huntType === 'TURBO_THREAT_HUNT' ? 'it is a turbo hunt. Use threat-hunt files -o csv.' : undefined,
  async plan(session, hunt) {
    const variables = { input: { huntId: hunt.huntId ?? '' } };
    const spec = {
      summary: `Export the results of "${hunt.name}"`,
      warnings: hasHuntEnded(hunt.status) ? [] : ['The hunt has not ended, so there may be more matches.'],
      ...(await preparedFile(session, ['THREAT_HUNT_RESULT_CSV', 'ORION_THREAT_HUNT_DOWNLOAD'])),
    };
    return isLegacy(hunt) ? change(exportLegacyCsv, variables, spec) : change(exportCsv, variables, spec);
  },
});
