import { connection, definePart, requires, stableUuid, type Context, type PageArguments } from '../../kit';

const account = (cloud: string, name: string) => ({
  cloud,
  name,
  id: stableUuid('cloud-account', cloud, name),
});

export const CLOUD_ACCOUNTS = [
  account('AWS', 'acme-prod'),
  account('AWS', 'acme-dev'),
  account('AZURE', 'acme-corp'),
  account('GCP', 'acme-analytics'),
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
