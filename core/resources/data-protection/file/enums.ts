import { defineEnum } from '#core/model';

export const fileKind = defineEnum(
  'file kind',
  { DIRECTORY: { label: 'Folder', tone: 'info' }, FILE: {}, SHARE: {}, SYMLINK: {} },
  'FileModeEnum',
);

export const fileFlag = defineEnum('file flag', {
  quarantined: 'critical',
  anomalous: 'warning',
  matched: { label: 'Threat match', tone: 'malicious' },
  afterAnomaly: { label: 'After an open anomaly', tone: 'warning' },
  notChecked: 'warning',
});
