import { bool, defineAction, pagedQuery, str, type NodeOf } from '#core/model';
import type { monitoredObjects } from '#core/workloads/snapshots/hunts';
import { pathInput, planVersions, versionShape } from '../shared/file-versions';

const matchedVersions = pagedQuery(
  'threatMonitoringMatchedFiles',
  { objectFid: 'UUID!' },
  { filepath: str, ...versionShape, isFileVersionQuarantined: bool },
);

const hold = (holds: boolean, summary: string, example: string) =>
  defineAction<NodeOf<typeof monitoredObjects>>()({
    summary,
    examples: [example],
    risk: 'disruptive',
    access: { anyOf: ['EDIT_QUARANTINE'] },
    inputs: pathInput,
    plan(session, { objectFid, objectName }, { path }) {
      const workloadId = objectFid ?? '';
      return planVersions(session, {
        holds,
        paths: path,
        where: objectName ?? workloadId,
        metadata: { isThreatMonitoring: true },
        read: async ({ api }) =>
          (await api.all(matchedVersions, { objectFid: workloadId })).map((file) => ({
            ...file,
            workloadId,
            path: file.filepath,
            isHeld: file.isFileVersionQuarantined,
          })),
        lookWith: `threat-match files ${workloadId}`,
      });
    },
  });

export const quarantine = hold(
  true,
  'Quarantine the files that monitoring matched, in every snapshot',
  'threat-match quarantine fileserver-01 --yes',
);

export const release = hold(
  false,
  'Release the files that monitoring matched from quarantine',
  'threat-match quarantine fileserver-01 --yes && rsctl threat-match release fileserver-01 --yes',
);
