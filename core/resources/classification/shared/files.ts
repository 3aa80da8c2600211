import { present } from '#core/base/collections';
import { named, num, str, type Data } from '#core/model';
import type { FieldSpecs } from '#core/model/field';
import { epochOf, exposure, riskLevel } from './findings';

export const fileShape = {
  nativePath: str,
  stdPath: str,
  filename: str,
  size: num,
  owner: str,
  riskLevel: str,
  openAccessType: str,
  lastModifiedTime: num,
  numActivities: num,
  snapshotFid: str,
  snappable: named,
  hits: { totalHits: num },
  analyzerResults: [{ analyzer: { name: str } }],
};
export type SensitiveFile = Data<typeof fileShape>;

export const fileFields = {
  name: (file) => file.filename,
  path: (file) => file.nativePath,
  standardPath: (file) => file.stdPath,
  workload: (file) => file.snappable?.name,
  workloadId: (file) => file.snappable?.id,
  snapshotId: (file) => file.snapshotFid,
  risk: { kind: 'enum', of: riskLevel, value: (file) => file.riskLevel },
  hits: { kind: 'number', value: (file) => file.hits?.totalHits },
  exposure: { kind: 'enum', of: exposure, value: (file) => file.openAccessType },
  dataTypes: {
    kind: 'list',
    value: (file) => present(file.analyzerResults).map((one) => one.analyzer?.name),
  },
  activities: { kind: 'number', value: (file) => file.numActivities },
  owner: (file) => file.owner,
  sizeBytes: { kind: 'bytes', value: (file) => file.size },
  modifiedAt: { kind: 'time', value: (file) => epochOf(file.lastModifiedTime) },
} satisfies FieldSpecs<SensitiveFile>;
