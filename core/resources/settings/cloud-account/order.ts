import type { Fit } from '#core/engine/read/kind-inputs';
import type { Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import type { Values } from '#core/model/input';
import { accounts, feature, readUses, type Cloud, type Feature } from './read';

export const INPUTS = {
  nativeId: { type: 'text', help: "The provider's id of the account, subscription or project" },
  feature: { type: 'choice', of: feature, many: true, help: 'What to use it for; protection by default' },
  region: { type: 'text', many: true, help: 'A region to work in' },
  roleArn: { type: 'text', help: 'The ARN that the cross-account role has, or will have' },
  artifact: {
    type: 'text',
    many: true,
    help: 'A further role or instance profile that a feature needs, as KEY=ARN',
  },
  tenant: { type: 'text', help: "The Azure tenant's primary domain" },
  appId: { type: 'text', help: 'The id of the app registration, where the console does not have it yet' },
  resourceGroup: { type: 'text', help: 'The resource group for snapshots, in the first region' },
  projectNumber: { type: 'integer', min: 1, max: Number.MAX_SAFE_INTEGER, help: "The GCP project's number" },
  accessKey: { type: 'text', help: 'The id of the access key' },
  secretFile: { type: 'secret', help: "The secret key, the app's secret, or the service account's JSON key" },
  consentFile: { type: 'secret', help: 'The file that cloud-account authorize wrote' },
  addressFile: { type: 'secret', help: 'A file with the address that the browser ended on' },
} as const;

export type Order = Values<typeof INPUTS> & { name: string; features: Feature[] };

export interface Kind extends Fit<keyof typeof INPUTS> {
  cloud: Cloud;
  /** What its native id looks like. */
  id?: [pattern: RegExp, inWords: string];
  plan(session: Session, order: Order): PlannedChange | Promise<PlannedChange>;
}

export const describe = ({ name, nativeId, features, region }: Order) => ({
  summary: `Add the cloud account ${name}`,
  target: { id: null, name },
  facts: {
    ID: nativeId,
    Features: features.map((key) => feature.describe(key).label).join(', '),
    Regions: region?.join(', '),
  },
});

/** The console's id of the account, once every feature that was asked for is connected. */
export async function connected(session: Session, cloud: Cloud, { nativeId, features }: Order) {
  const uses = (await readUses(session, cloud)).filter(
    (use) => use.nativeId === nativeId && use.status === 'CONNECTED',
  );
  const isWhole = features.every((key) => uses.some((use) => use.feature === key));
  return isWhole ? { data: { accountId: uses[0]?.id ?? null } } : undefined;
}

export const untilConnected = (cloud: Cloud, order: Order) => ({
  shows: async (after: Session) => (await connected(after, cloud, order)) ?? false,
  tries: 60,
  lookWith: 'cloud-account list',
});

/** For an account that only holds the archives of clusters. */
export const forArchives = ({ name }: Order) => ({
  summary: `Add the cloud account ${name}, for archives`,
  target: { id: null, name },
  verify: {
    async shows({ api }: Session, made: { cloudAccountId?: string | null }) {
      const found = (await api.send(accounts, { features: ['ARCHIVAL'] }))?.find(
        (one) => one.cloudAccountId === made.cloudAccountId,
      );
      return found !== undefined && { data: { accountId: found.cloudAccountId ?? null } };
    },
    lookWith: 'cloud-account list --use archival',
  },
});
