import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import { asSent, bool, change, defineAction, flow, mutation, str, waiting, type Session } from '#core/model';
import type { Stage } from '#core/model/action';
import {
  cloudOf,
  feature,
  mayEdit,
  refuseIf,
  REGIONS,
  usesOf,
  wordsOf,
  type Account,
  type Feature,
} from './read';

const regionsOfAws = mutation(
  'updateAwsCloudAccountFeature',
  { input: 'UpdateAwsCloudAccountFeatureInput!' },
  { message: str },
);
const regionsOfAzure = mutation(
  'updateAzureCloudAccount',
  { input: 'UpdateAzureCloudAccountInput!' },
  { status: [{ isSuccess: bool }] },
);
const prepareStack = mutation(
  'prepareFeatureUpdateForAwsCloudAccount',
  { input: 'PrepareFeatureUpdateForAwsCloudAccountInput!' },
  { cloudFormationUrl: str, templateUrl: str },
);
const upgradeRoles = mutation(
  'upgradeAwsCloudAccountFeaturesWithoutCft',
  { input: 'UpgradeAwsCloudAccountFeaturesWithoutCftInput!' },
  bool,
);
const upgradeAzure = mutation(
  'upgradeAzureCloudAccountPermissionsWithoutOauth',
  { input: 'UpgradeAzureCloudAccountPermissionsWithoutOauthInput!' },
  { status: bool },
);
const upgradeGcp = mutation(
  'upgradeGcpCloudAccountPermissionsWithoutOauth',
  { input: 'UpgradeGcpCloudAccountPermissionsWithoutOauthInput!' },
  { status: { success: bool, error: str } },
);

const lookWith = (row: Account) => `cloud-account features ${row.cloudAccountId}`;
const findUse = async (session: Session, row: Account, key: Feature) =>
  (await usesOf(session, row)).find((use) => use.feature === key);

async function useOf(session: Session, row: Account, key: Feature) {
  const use = await findUse(session, row, key);
  if (use) return use;
  throw usageError(`${row.name} does not have ${wordsOf([key])}.`, `See: rsctl ${lookWith(row)}`);
}

const without = (all: string[], some: string[]) => all.filter((one) => !some.includes(one));

export const setRegions = defineAction<Account>()({
  summary: 'Set the regions in which a feature works. The list replaces the one before',
  examples: ['acme-prod --region eu-west-2 --region eu-west-1', 'acme-corp --region ukwest --yes'].map(
    (line) => `cloud-account set-regions ${line}`,
  ),
  targets: 'one',
  risk: 'reversible',
  access: mayEdit,
  inputs: {
    region: { type: 'text', many: true, required: true, help: 'A region to work in' },
    feature: { type: 'choice', of: feature, default: 'protection', help: 'The feature' },
  },
  refuses: ({ cloudProvider }) =>
    cloudProvider?.includes('GCP') ? 'a GCP project has no list of regions.' : undefined,
  async plan(session, row, { region, feature: key }) {
    const cloud = cloudOf(row);
    const wanted = [...new Set(region.map((one) => REGIONS[cloud].parse(one)))];
    const had = present((await useOf(session, row, key)).regions);
    if (had.length === 0)
      throw new RsctlError('failed', `The console lists no region for ${wordsOf([key])} of ${row.name}.`);
    const [added, dropped] = [without(wanted, had), without(had, wanted)];
    if (added.length + dropped.length === 0) return { unchanged: 'Already as asked.' };
    const words = (regions: string[]) => regions.map((one) => REGIONS[cloud].describe(one).word).join(', ');
    const spec = {
      summary: `Set the regions of ${row.name} for ${wordsOf([key])}`,
      facts: { Regions: `${words(had)} → ${words(wanted)}` },
      ...(dropped.length > 0 && {
        risk: 'disruptive' as const,
        warnings: [`It stops for all that is in ${words(dropped)}.`],
      }),
      verify: {
        shows: async (after: Session) =>
          (await findUse(after, row, key))?.regions?.toSorted().join() === wanted.toSorted().join(),
        lookWith: lookWith(row),
        tries: 10,
      },
    };
    const { cloudAccountId, name } = row;
    return cloud === 'AWS'
      ? change(
          regionsOfAws,
          { input: { action: 'UPDATE_REGIONS', cloudAccountId, feature: key, awsRegions: asSent(wanted) } },
          { ...spec, outcome: ({ message }) => refuseIf(!/^successfully/i.test(message ?? '') && message) },
        )
      : change(
          regionsOfAzure,
          {
            input: {
              features: [key],
              subscriptions: [{ id: cloudAccountId, name }],
              regionsToAdd: asSent(added),
              regionsToRemove: asSent(dropped),
            },
          },
          spec,
        );
  },
});

function stackUpdate(
  { cloudAccountId }: Account,
  features: Feature[],
  isDone: (session: Session) => Promise<boolean>,
): Stage[] {
  const summary = 'Have the console prepare the new stack';
  return [
    {
      summary,
      plan: () =>
        change(
          prepareStack,
          { input: { cloudAccountId, features } },
          {
            summary,
            outcome({ cloudFormationUrl: link, templateUrl }) {
              if (!link) throw unnamedResult('stack');
              return {
                carry: {
                  todo: `In any browser that is signed in to AWS, open this and submit the stack: ${link}\nOr update the stack from: ${templateUrl}`,
                },
              };
            },
          },
        ),
    },
    waiting(
      'Wait until you have updated the stack',
      ({ todo }) => todo as string,
      async (later) => ((await isDone(later)) ? {} : undefined),
    ),
  ];
}

function notice(row: Account, key: Feature, isDone: (session: Session) => Promise<boolean>): Stage {
  const { cloudAccountId } = row;
  const spec = {
    summary: `Tell the console that ${wordsOf([key])} has its permissions`,
    verify: { shows: isDone, lookWith: lookWith(row), tries: 30 },
  };
  const calls = {
    AWS: () => change(upgradeRoles, { input: { awsCloudAccountId: cloudAccountId, features: [key] } }, spec),
    // No groups means those that it has.
    AZURE: () =>
      change(
        upgradeAzure,
        { input: { cloudAccountId, featureToUpgrade: [{ featureType: key, permissionsGroups: [] }] } },
        { ...spec, outcome: ({ status }) => refuseIf(!status && 'it gave no reason.') },
      ),
    GCP: () => change(upgradeGcp, { input: { cloudAccountId, feature: key } }, spec),
  };
  return { summary: spec.summary, plan: calls[cloudOf(row)] };
}

export const upgrade = defineAction<Account>()({
  summary: 'Give the features of an account the permissions that they now lack',
  examples: ['acme-prod', 'acme-dev', 'acme-corp', 'acme-analytics'].map(
    (name) => `cloud-account upgrade ${name} --yes`,
  ),
  targets: 'one',
  risk: 'disruptive',
  access: mayEdit,
  inputs: { feature: { type: 'choice', of: feature, many: true, help: 'Only these features' } },
  async plan(session, row, { feature: asked }) {
    const uses = await usesOf(session, row);
    if (uses.length === 0) throw usageError(`The console lists no feature of ${row.name}.`);
    for (const key of asked ?? []) await useOf(session, row, key);
    const lacking = present(
      uses.filter((use) => use.status === 'MISSING_PERMISSIONS').map((use) => use.feature),
    );
    const unknown = lacking.filter((key) => !feature.find(key));
    if (!asked && unknown.length > 0)
      throw usageError(
        `rsctl cannot upgrade ${wordsOf(unknown)}.`,
        'Do that in the console, or choose others with --feature.',
      );
    // A resume must find the same stages, although some features are whole by then.
    const keys = feature.keys.filter(
      (key) => (asked?.includes(key) ?? true) && (session.isInMidFlow || lacking.includes(key)),
    );
    if (keys.length === 0) return { unchanged: 'No permission is missing.' };
    session.settle?.({ feature: keys.join(',') });
    const connected = (some: Feature[]) => async (later: Session) => {
      const now = await usesOf(later, row);
      return some.every((key) => now.some((use) => use.feature === key && use.status === 'CONNECTED'));
    };
    const byStack = keys.filter((key) => uses.some((use) => use.feature === key && use.stackArn));
    const byHand = keys.filter((key) => !byStack.includes(key));
    const cloud = cloudOf(row);
    const source =
      cloud === 'GCP'
        ? 'that the console lists'
        : `of: rsctl cloud-account permissions ${cloud.toLowerCase()} --feature ${wordsOf(byHand).replaceAll(' ', '')}`;
    return flow(
      session,
      {
        summary: `Upgrade the permissions of ${row.name} for ${wordsOf(keys)}`,
        warnings: byHand.length > 0 ? [`This grants nothing. First grant the permissions ${source}`] : [],
      },
      [
        ...byHand.map((key) => notice(row, key, connected([key]))),
        ...(byStack.length > 0 ? stackUpdate(row, byStack, connected(byStack)) : []),
      ],
    );
  },
});
