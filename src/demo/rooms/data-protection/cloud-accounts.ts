import { connection, definePart, requires, stableUuid, type Context, type PageArguments } from '../../kit';

const account = (cloud: string, name: string, nativeId: string) => ({
  nativeId,
  azureSubscriptionNativeId: nativeId,
  cloud,
  name,
  id: stableUuid('cloud-account', cloud, name),
});

export const CLOUD_ACCOUNTS = [
  account('AWS', 'acme-prod', '123456789012'),
  account('AWS', 'acme-dev', '123456789013'),
  account('AZURE', 'acme-corp', '7d1f0c52-3b1e-4c55-9a10-52f6a1c0de01'),
  account('GCP', 'acme-analytics', 'acme-analytics'),
];

const accountsIn = (cloud: string) => (args: PageArguments, context: Context) => {
  requires(context, 'VIEW_INVENTORY');
  return connection(
    CLOUD_ACCOUNTS.filter((one) => one.cloud === cloud),
    args,
  );
};

export default definePart({
  queries: {
    awsNativeAccounts: accountsIn('AWS'),
    azureNativeSubscriptions: accountsIn('AZURE'),
    gcpNativeProjects: accountsIn('GCP'),
  },
});
