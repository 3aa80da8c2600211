import { uniqueBy } from '#core/base/collections';
import { chooseOne } from '#core/base/choose';
import { named, pagedQuery, type Session, type InputOf } from '#core/model';
import { cloudOf, type RuleType } from './rules';

const awsAccounts = pagedQuery(
  'awsNativeAccounts',
  { awsNativeProtectionFeature: 'AwsNativeProtectionFeature!' },
  named,
);
const azureSubscriptions = pagedQuery('azureNativeSubscriptions', {}, named);
const gcpProjects = pagedQuery('gcpNativeProjects', {}, named);

const AWS_FEATURES: Partial<Record<RuleType, InputOf<'AwsNativeProtectionFeature'>>> = {
  AWS_RDS_INSTANCE: 'RDS',
  AWS_S3_BUCKET: 'S3',
  AWS_DYNAMODB_TABLE: 'DYNAMODB',
  AWS_CONFIG: 'CONFIG',
};

export const accountIdsOf = (type: RuleType, ids: (string | null | undefined)[]) =>
  ({
    AWS: { awsNativeAccountIds: ids },
    AZURE: { azureNativeSubscriptionIds: ids },
    GCP: { gcpNativeProjectIds: ids },
  })[cloudOf(type)];

function accountsFor({ api }: Session, type: RuleType) {
  if (cloudOf(type) === 'AZURE') return api.all(azureSubscriptions, {});
  if (cloudOf(type) === 'GCP') return api.all(gcpProjects, {});
  return api.all(awsAccounts, { awsNativeProtectionFeature: AWS_FEATURES[type] ?? 'EC2' });
}

/** Names or ids, among the accounts that can hold this type. */
export async function findAccounts(session: Session, type: RuleType, texts: string[]) {
  const known = await accountsFor(session, type);
  const chosen = texts.map((text) => chooseOne('cloud account for this type', text, known));
  return uniqueBy(chosen, ({ id }) => id);
}
