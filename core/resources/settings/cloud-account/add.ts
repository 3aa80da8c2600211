import { usageError } from '#core/base/errors';
import { checkFit, stepsByKind } from '#core/engine/read/kind-inputs';
import { defineEnum, defineUntargetedAction } from '#core/model';
import { byKeys, byRoles, byStack } from './aws';
import { archiveSubscription, subscription } from './azure';
import { projectByConsent, subscriptionByConsent } from './consent';
import { project } from './gcp';
import { INPUTS } from './order';
import { readUses, wordsOf, type Cloud, type Feature } from './read';

const KINDS = {
  aws: byStack,
  'aws-roles': byRoles,
  'aws-archives': byKeys,
  azure: subscription,
  'azure-consent': subscriptionByConsent,
  'azure-archives': archiveSubscription,
  gcp: project,
  'gcp-consent': projectByConsent,
};
const kinds = defineEnum(
  'kind of cloud account',
  Object.fromEntries(Object.entries(KINDS).map(([word, { label }]) => [word, { label, word }])) as Record<
    keyof typeof KINDS,
    object
  >,
);

const EVERYWHERE: Feature[] = ['CLOUD_NATIVE_PROTECTION', 'CLOUD_NATIVE_ARCHIVAL', 'EXOCOMPUTE'];
const OFFERED: Record<Cloud, Feature[]> = {
  AWS: [
    ...EVERYWHERE,
    'RDS_PROTECTION',
    'CLOUD_NATIVE_S3_PROTECTION',
    'CLOUD_NATIVE_DYNAMODB_PROTECTION',
    'CLOUD_DISCOVERY',
  ],
  AZURE: [
    ...EVERYWHERE,
    'AZURE_SQL_DB_PROTECTION',
    'AZURE_SQL_MI_PROTECTION',
    'CLOUD_NATIVE_BLOB_PROTECTION',
    'CLOUD_DISCOVERY',
  ],
  GCP: EVERYWHERE,
};
const SUBSCRIPTION = '--native-id 0b6c1d0e-6f0a-4a57-8d55-3c1f3e9a7b20';

export const add = defineUntargetedAction({
  summary: 'Add a cloud account, or further features to one',
  examples: [
    'aws --native-id 210987654321 --region eu-west-2',
    'aws-roles --native-id 210987654321 --region eu-west-2 --role-arn arn:aws:iam::210987654321:role/backup',
    'aws-archives --access-key AKIAEXAMPLE --secret-file password.txt',
    `azure ${SUBSCRIPTION} --tenant acme.example --region uksouth --resource-group backups --app-id 5e0c7a14-92d3-4f0b-b1c6-7a8e2d4f6c31 --secret-file password.txt`,
    `azure-consent ${SUBSCRIPTION} --region uksouth --resource-group backups --consent-file azure-consent.json --address-file cloud-redirect.txt`,
    `azure-archives ${SUBSCRIPTION}`,
    'gcp --native-id acme-labs --project-number 4815162342 --secret-file gcp-key.json',
    'gcp-consent --native-id acme-labs --consent-file gcp-consent.json --address-file cloud-redirect.txt',
  ].map((line) => `cloud-account add acme-labs --kind ${line} --yes`),
  risk: 'disruptive',
  access: { anyOf: ['ADD_AWS_CLOUD_ACCOUNT', 'ADD_AZURE_CLOUD_ACCOUNT', 'ADD_GCP_CLOUD_ACCOUNT'] },
  inputs: {
    name: { type: 'text', positional: true, required: true, help: 'What to call it' },
    kind: {
      type: 'choice',
      of: kinds,
      required: true,
      help: 'The provider, and how the console gets access',
    },
    ...INPUTS,
  },
  steps: [{ title: 'Account', inputs: ['name', 'kind'] }, ...stepsByKind(KINDS)],
  async plan(session, { name, kind: key, ...given }) {
    const kind = KINDS[key];
    checkFit(kind, given);
    if (kind.id && !kind.id[0].test(given.nativeId ?? ''))
      throw usageError(`--native-id must be ${kind.id[1]}.`);
    const features = given.feature ?? ['CLOUD_NATIVE_PROTECTION'];
    const foreign = features.filter((one) => !OFFERED[kind.cloud].includes(one));
    if (foreign.length > 0)
      throw usageError(
        `${kind.label} has no feature ${wordsOf(foreign)}.`,
        `Use: ${wordsOf(OFFERED[kind.cloud])}.`,
      );
    if (kind.takes?.includes('feature') && !session.isInMidFlow) {
      const uses = (await readUses(session, kind.cloud)).filter((use) => use.nativeId === given.nativeId);
      const other = uses.find((use) => use.name !== name);
      if (other)
        throw usageError(
          `The console has ${given.nativeId} as ${other.name}, and all its features share that name.`,
        );
      const had = features.filter((one) =>
        uses.some((use) => use.feature === one && use.status === 'CONNECTED'),
      );
      if (had.length === features.length)
        return {
          unchanged: 'Already connected. Its regions and credentials were left as they are.',
          target: { id: uses[0]?.id ?? null, name },
        };
      if (had.length > 0)
        throw usageError(`${name} already has ${wordsOf(had)}. Name only the new features.`);
    }
    return kind.plan(session, { ...given, name, features });
  },
});
