import { defineEnum } from './enum';

export const deltaType = defineEnum(
  'delta type',
  {
    BYTES_CREATED: {},
    BYTES_DELETED: {},
    BYTES_MODIFIED: {},
    NODES_CREATED: {},
    NODES_DELETED: {},
    NODES_MODIFIED: {},
    NODES_RANSOMWARE_STRAIN_AFFECTED: 'malicious',
    NODES_RANSOMWARE_STRAIN_NOTE: 'malicious',
    NODES_SUSPICIOUS: 'critical',
  },
  'DeltaType',
);

export const fileChange = defineEnum(
  'file change',
  {
    AFFECTED_FILES_DELTA_TYPE_ADDED: { label: 'Added' },
    AFFECTED_FILES_DELTA_TYPE_DELETED: { label: 'Deleted' },
    AFFECTED_FILES_DELTA_TYPE_MODIFIED: { label: 'Modified' },
    AFFECTED_FILES_DELTA_TYPE_QUARANTINED: { label: 'Quarantined', tone: 'malicious' },
    AFFECTED_FILES_DELTA_TYPE_RANSOMWARE_NOTE: { label: 'Ransomware note', tone: 'malicious' },
    AFFECTED_FILES_DELTA_TYPE_SUSPICIOUS: { label: 'Suspicious', tone: 'critical' },
  },
  'AffectedFilesDeltaType',
);
