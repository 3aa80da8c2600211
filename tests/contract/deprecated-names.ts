import { RETIRED_CATEGORIES } from '#core/enums/policy';

const CATEGORY = 'Policies still have it, and it is a released choice. Giving it to a policy warns.';
const EXPORT = "It has no published successor, and the vendor's guide to reports uses the CSV one.";

/** Each deprecated name of the schema that rsctl still uses, and why. */
export const STILL_USED = {
  ...Object.fromEntries(RETIRED_CATEGORIES.map((name) => [`Category.${name}`, CATEGORY])),
  'AzureBlobConfig.continuousBackupRetentionInDays': 'An edit sends the whole SLA back, and would drop it.',
  'CascadingArchivalSpec.archivalLocation': 'It names the archive where an SLA has no mapping by cluster.',
  'CdmSnapshot.slaDomain': 'It names the SLA that keeps a snapshot.',
  'Column.type': 'Nothing else says that a number in a report is a size.',
  'DataViewTypeEnum.INDEXING': 'The indexing report has no other view.',
  'EulaState.isAccepted': 'Its successor, pactsafeEulaState, is not published.',
  'GlobalSlaReply.logConfig': 'An edit sends the whole SLA back, and would drop it.',
  'GlobalSlaReply.replicationSpec': 'It reveals replication of the old kind, which an edit would drop.',
  'InventorySubHierarchyRootEnum.PHYSICAL_HOST_ROOT': 'It is a released choice of hierarchy root.',
  'Mutation.downloadReportCsvAsync': EXPORT,
  'Mutation.downloadReportPdfAsync': EXPORT,
  'Mutation.filesetRecoverFiles': 'It has no published successor.',
  'Mutation.recoverDb2DatabaseToEndOfBackup': 'Its note, to use the mutation, is meant for the query.',
  'Mutation.recoverDb2DatabaseToPointInTime': 'Its note, to use the mutation, is meant for the query.',
  'StartExportRdsInstanceJobInput.dbInstanceClass': 'It is still required.',
  'OpenAccessType.UNKNOWN_ACCESS':
    'Stored findings still have it, and it is a released choice of --exposure.',
  'RemediationType.REMEDIATION_TYPE_REMEDIATE_AD_RISK':
    'A released choice, refused where the console does not offer it.',
};
