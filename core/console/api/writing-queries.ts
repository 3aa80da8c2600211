/** Fields of `Query` that change something, and so are treated as mutations. */
export const WRITING_QUERIES: ReadonlySet<string> = new Set([
  'recoverDb2DatabaseToEndOfBackup',
  'recoverDb2DatabaseToPointInTime',
  // Stores the account's external id.
  'awsTrustPolicy',
  // Updates the quorum request that it reports on.
  'tprStatusForNodeRemoval',
  // These have the console make a file, as the export of a report does.
  'downloadCdmUpgradesPdf',
  'downloadSlaWithReplicationCsv',
  'generateCloudDirectTaskReport',
]);
