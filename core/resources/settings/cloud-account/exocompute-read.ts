import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import {
  asSent,
  defineEnum,
  defineList,
  query,
  str,
  trustingEmpty,
  type Data,
  type Session,
} from '#core/model';
import { cloudOf, REGIONS, type Account } from './read';
import { ofAccount } from './views';

const health = { status: str, failureReason: str };
const config = { configUuid: str, region: str, healthCheckStatus: health };
const network = {
  region: str,
  subnetName: str,
  vpcNetworkName: str,
  clusterSecondaryRangeName: str,
  projectId: str,
};
const NONE = 'An account has none until the first region is set up.';
const ofAws = trustingEmpty(
  NONE,
  query('allAwsExocomputeConfigs', { awsNativeAccountIdOrNamePrefix: 'String!', operation: 'Operation!' }, [
    { awsCloudAccount: { id: str }, exocomputeConfigs: [config] },
  ]),
);
const ofAzure = trustingEmpty(
  NONE,
  query('allAzureExocomputeConfigsInAccount', { cloudAccountIDs: '[UUID!]' }, [{ configs: [config] }]),
);
const ofGcp = query(
  'gcpExocomputeConfigs',
  { input: 'GcpGetExocomputeConfigsReq!' },
  {
    exocomputeConfigs: [{ configId: str, healthCheckStatus: health, regionalExocomputeConfig: network }],
  },
);
type Config = Data<typeof config> & { network?: Data<typeof network> | null };

async function readConfigs({ api }: Session, row: Account): Promise<Config[]> {
  const [cloud, id] = [cloudOf(row), row.cloudAccountId];
  if (cloud === 'AWS')
    return present(
      await api.send(ofAws, { awsNativeAccountIdOrNamePrefix: '', operation: 'VIEW_AWS_CLOUD_ACCOUNT' }),
    )
      .filter((one) => one.awsCloudAccount?.id === id)
      .flatMap((one) => present(one.exocomputeConfigs));
  if (cloud === 'AZURE')
    return present(await api.send(ofAzure, { cloudAccountIDs: [id] })).flatMap((one) => present(one.configs));
  const reply = await api.send(ofGcp, { input: { cloudAccountId: id, showHealthCheckStatus: true } });
  return present(reply?.exocomputeConfigs).map(
    ({ configId, healthCheckStatus, regionalExocomputeConfig: one }) => ({
      configUuid: configId,
      healthCheckStatus,
      region: one?.region,
      network: one,
    }),
  );
}

export async function locate(session: Session, row: Account, typed: string) {
  const cloud = cloudOf(row);
  const region = REGIONS[cloud].parse(typed);
  const all = await readConfigs(session, row);
  const others = all.filter((one) => one.region !== region);
  return {
    cloud,
    region,
    found: all.find((one) => one.region === region),
    others: others.map((one) => REGIONS[cloud].describe(one.region ?? '').word).join(', '),
    /** GCP takes all regions at once, and drops those that are left out. */
    kept: () =>
      others.map(({ network: one }) => {
        if (!one?.region || !one.subnetName || !one.vpcNetworkName)
          throw new RsctlError(
            'failed',
            `The console did not give every exocompute region of ${row.name} in full.`,
          );
        return asSent({
          ...one,
          projectId: one.projectId || undefined,
          clusterSecondaryRangeName: one.clusterSecondaryRangeName || undefined,
        });
      }),
    until: (exists: boolean) => ({
      async shows(after: Session) {
        const now = (await readConfigs(after, row)).map((one) => one.region);
        return now.includes(region) === exists && others.every((one) => now.includes(one.region));
      },
      tries: 10,
      lookWith: `cloud-account exocompute ${row.cloudAccountId}`,
    }),
  };
}

const healthStatus = defineEnum(
  'exocompute health',
  {
    HEALTHY: 'success',
    UNHEALTHY: 'critical',
    JOB_UNSUCCESSFUL: 'critical',
    VERIFYING: 'progress',
    UNKNOWN: 'muted',
  },
  'ExocomputeHealthCheckStatusValue',
);

export const exocompute = defineList<Config>()({
  summary: 'The regions in which an account runs exocompute, and their health',
  examples: ['cloud-account exocompute acme-prod'],
  filters: ofAccount,
  list: (session, { filters }) => readConfigs(session, filters.account.row),
  fields: {
    id: (one) => one.configUuid,
    region: (one) => one.region,
    health: { kind: 'enum', of: healthStatus, value: (one) => one.healthCheckStatus?.status },
    problem: (one) => one.healthCheckStatus?.failureReason || null,
  },
  columns: ['region', 'health', 'problem'],
});
