import { definePart, found, requires, type Context } from '../../kit';
import { accountJob, accountWith } from './cloud-onboarding';

interface Call<Input> {
  input: Input & { cloudAccountId: string };
}

function usesOf(context: Context, id: string | undefined, features: string[]) {
  const { cloud, uses } = accountWith(context, id);
  requires(context, `EDIT_${cloud}_CLOUD_ACCOUNT`);
  return features.map((key) =>
    found(
      uses.find(({ feature }) => feature === key),
      'Feature',
      key,
    ),
  );
}

function upgrade(context: Context, id: string, features: string[]) {
  for (const use of usesOf(context, id, features)) use.status = 'CONNECTED';
  return true;
}

export default definePart({
  mutations: {
    updateAwsCloudAccountFeature({ input }: Call<{ feature: string; awsRegions: string[] }>, context) {
      for (const use of usesOf(context, input.cloudAccountId, [input.feature]))
        use.regions = input.awsRegions;
      return { message: 'Successfully updated.' };
    },
    updateAzureCloudAccount(
      {
        input,
      }: Call<
        Record<'features' | 'regionsToAdd' | 'regionsToRemove', string[]> & {
          subscriptions: { id: string }[];
        }
      >,
      context,
    ) {
      for (const use of usesOf(context, input.subscriptions[0]?.id, input.features))
        use.regions = [
          ...use.regions.filter((one) => !input.regionsToRemove.includes(one)),
          ...input.regionsToAdd,
        ];
      return { status: [{ isSuccess: true }] };
    },
    prepareFeatureUpdateForAwsCloudAccount(
      { input: { cloudAccountId: id, features } }: Call<{ features: string[] }>,
      context,
    ) {
      const [use] = usesOf(context, id, features);
      // Nobody updates a stack for the demo, so it happens by itself.
      accountJob(context, 'update of the stack', () => upgrade(context, id, features));
      return {
        cloudFormationUrl: `https://aws.example/cloudformation#/stack/update?stackId=${use?.stackArn}`,
        templateUrl: 'https://templates.example/update.yml',
      };
    },
    upgradeAwsCloudAccountFeaturesWithoutCft: (
      { input }: Call<{ awsCloudAccountId: string; features: string[] }>,
      context,
    ) => upgrade(context, input.awsCloudAccountId, input.features),
    upgradeAzureCloudAccountPermissionsWithoutOauth: (
      { input }: Call<{ featureToUpgrade: { featureType: string }[] }>,
      context,
    ) => ({
      status: upgrade(
        context,
        input.cloudAccountId,
        input.featureToUpgrade.map((one) => one.featureType),
      ),
    }),
    upgradeGcpCloudAccountPermissionsWithoutOauth: ({ input }: Call<{ feature: string }>, context) => ({
      status: { success: upgrade(context, input.cloudAccountId, [input.feature]), error: '' },
    }),
  },
});
