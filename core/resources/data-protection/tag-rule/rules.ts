import { present } from '#core/base/collections';
import type { KeyOf } from '#core/enums/enum';
import { bool, defineEnum, named, query, str, type Data, type Session } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';

/** Spans two enums of the schema: GCP calls its tags labels, and has operations of its own. */
/** A rule for a workload type answers to all of that type's spellings. */
function forType(word: string, label: string) {
  const type = findWorkloadType(word);
  return { word, label, also: type && [type.objectType, type.label, ...(type.also ?? [])] };
}

export const ruleType = defineEnum('tag rule type', {
  AWS_EC2_INSTANCE: forType('ec2', 'EC2'),
  AWS_EBS_VOLUME: forType('ebs', 'EBS'),
  AWS_RDS_INSTANCE: forType('rds', 'RDS'),
  AWS_S3_BUCKET: forType('s3', 'S3'),
  AWS_DYNAMODB_TABLE: forType('dynamodb', 'DynamoDB'),
  AWS_CONFIG: forType('aws-config', 'AWS config'),
  AZURE_VIRTUAL_MACHINE: forType('azure-vm', 'Azure VM'),
  AZURE_MANAGED_DISK: forType('azure-disk', 'Azure disk'),
  AZURE_SQL_DATABASE_DB: { ...forType('azure-sql', 'Azure SQL DB'), formerly: 'azure-sql-db' },
  AZURE_SQL_DATABASE_SERVER: { label: 'Azure SQL server' },
  AZURE_SQL_MANAGED_INSTANCE_SERVER: forType('azure-sql-mi', 'Azure SQL MI'),
  AZURE_POSTGRES_FLEXIBLE_SERVER: forType('azure-postgres', 'Azure Postgres'),
  AZURE_STORAGE_ACCOUNT: { ...forType('azure-blob', 'Azure storage'), formerly: 'azure-storage' },
  GCP_GCE_INSTANCE: forType('gce', 'GCE'),
  GCP_DISK: forType('gcp-disk', 'GCP disk'),
  GCP_CLOUD_SQL_INSTANCE: forType('cloud-sql', 'Cloud SQL'),
  GCP_BIGQUERY_DATASET: forType('bigquery', 'BigQuery'),
});
export type RuleType = KeyOf<typeof ruleType>;

/** GCP has labels where the other clouds have tags, and operations of its own for them. */
export const hasLabels = (type: RuleType): type is RuleType & `GCP${string}` => type.startsWith('GCP');

export const cloudOf = (type: RuleType) =>
  type.startsWith('AWS') ? 'AWS' : type.startsWith('GCP') ? 'GCP' : 'AZURE';

const conditions = { tagPairs: [{ key: str, values: [str], matchAllTagValues: bool }] };
const common = {
  ...named,
  applyToAllCloudAccounts: bool,
  cloudNativeAccounts: [named],
  effectiveSla: named,
  rscNativeObjectPendingSla: named,
  hasPermissionToModify: bool,
};
const tagRule = {
  ...common,
  tag: { tagKey: str, tagValue: str, matchAllValues: bool },
  tagConditions: conditions,
};
const labelRule = {
  ...common,
  'tag: label': { 'tagKey: labelKey': str, 'tagValue: labelValue': str, matchAllValues: bool },
  'tagConditions: labelConditions': conditions,
};

export type Rule = Data<typeof tagRule> & { type: RuleType };

const filters = '[CloudNativeFilter!]';
const tagRules = query(
  'cloudNativeTagRules',
  { objectType: 'CloudNativeTagObjectType!', filters },
  { 'rules: tagRules': [tagRule] },
);
const labelRules = query(
  'cloudNativeLabelRules',
  { objectType: 'CloudNativeLabelObjectType!', filters },
  { 'rules: labelRules': [labelRule] },
);

export async function rulesOf({ api }: Session, type: RuleType, slaId?: string): Promise<Rule[]> {
  const filters = slaId ? ([{ field: 'SLA_DOMAIN', texts: [slaId] }] as const) : undefined;
  const reply = await (hasLabels(type)
    ? api.send(labelRules, { objectType: type, filters })
    : api.send(tagRules, { objectType: type, filters }));
  return present(reply?.rules).map((rule) => ({ ...rule, type }));
}

/** A bare key matches any value, as in `--tag`. */
export function tagsOf({ tag, tagConditions }: Rule): string[] {
  const pairs = present(tagConditions?.tagPairs);
  if (pairs.length > 0)
    return pairs.map(({ key, values, matchAllTagValues }) =>
      matchAllTagValues ? `${key}` : `${key}=${present(values).join('|')}`,
    );
  return tag?.tagKey ? [tag.matchAllValues ? tag.tagKey : `${tag.tagKey}=${tag.tagValue ?? ''}`] : [];
}
