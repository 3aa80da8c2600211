import { present } from '#core/base/collections';
import { bool, defineEnum, named, pagedQuery, query, str, type Session } from '#core/model';

const state = { id: str, enabled: bool, isHealthy: bool };
const others = query(
  'ransomwareInvestigationEnablement',
  {},
  {
    awsAccounts: [{ ...state, accountName: str }],
    azureSubscriptions: [{ ...state, subscriptionName: str }],
    gcpProjects: [{ ...state, projectName: str }],
    cloudDirectClusters: [{ enabled: bool, cluster: named }],
    microsoft365Subscriptions: [{ enabled: bool, subscription: { fid: str, name: str } }],
    rubrikCloudVaultLocations: [{ enabled: bool, location: named }],
  },
);
const clusters = pagedQuery(
  'clusterConnection',
  {},
  { ...named, lambdaConfig: { enableAutomaticFmdUpload: bool } },
);

export const scopeKind = defineEnum('kind of place', {
  CLUSTER: {},
  AWS: { label: 'AWS' },
  AZURE: {},
  GCP: { label: 'GCP' },
  CLOUD_DIRECT: { label: 'Cloud Direct' },
  M365: { label: 'Microsoft 365', word: 'm365' },
  CLOUD_VAULT: {},
});

export const ENTITY_TYPES = {
  CLUSTER: 'CDM_CLUSTER',
  AWS: 'CLOUD_NATIVE_ROOT',
  AZURE: 'CLOUD_NATIVE_ROOT',
  GCP: 'CLOUD_NATIVE_ROOT',
  CLOUD_DIRECT: 'CLOUD_DIRECT_CLUSTER',
  M365: 'MICROSOFT_365',
  CLOUD_VAULT: 'RCV',
} as const;

/** A place whose snapshots can be analysed. */
export interface Scope {
  kind: keyof typeof ENTITY_TYPES;
  id?: string | null;
  name?: string | null;
  enabled?: boolean | null;
  isHealthy?: boolean | null;
}

export async function allScopes({ api }: Session): Promise<Scope[]> {
  const [own, reply] = await Promise.all([api.all(clusters, {}), api.send(others, {})]);
  const of = <Row extends object>(
    kind: Scope['kind'],
    rows: Row[] | null | undefined,
    read: (row: Row) => Omit<Scope, 'kind'> | null | undefined,
  ): Scope[] => (rows ?? []).map((row) => ({ kind, ...row, ...read(row) }));
  return [
    ...of('CLUSTER', own, (one) => ({ enabled: one.lambdaConfig?.enableAutomaticFmdUpload })),
    ...of('AWS', present(reply?.awsAccounts), (one) => ({ name: one.accountName })),
    ...of('AZURE', present(reply?.azureSubscriptions), (one) => ({ name: one.subscriptionName })),
    ...of('GCP', present(reply?.gcpProjects), (one) => ({ name: one.projectName })),
    ...of('CLOUD_DIRECT', present(reply?.cloudDirectClusters), (one) => one.cluster),
    ...of('M365', present(reply?.microsoft365Subscriptions), ({ subscription }) => ({
      id: subscription?.fid,
      name: subscription?.name,
    })),
    ...of('CLOUD_VAULT', present(reply?.rubrikCloudVaultLocations), (one) => one.location),
  ];
}
