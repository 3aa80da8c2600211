import { iso } from '#core/base/clock';
import { containersOf } from '../../estate/containers';
import { NO_SLA } from '../../estate/workloads';
import {
  connection,
  definePart,
  defineState,
  found,
  invalid,
  isSameSecret,
  requires,
  slaView,
  stableUuid,
  startJob,
} from '../../kit';
import type { Context, PageArguments, Reference } from '../../kit';
import { addSource, deleteSource, editSource, sourceById, type SourceKind } from '../../kit/sources';

const appOf = (appId: string, appType: string, org: Reference, at: number, appOwner = 'RUBRIK') => ({
  appId,
  appType,
  appOwner,
  appAuthStatus: 'FULLY_AUTHENTICATED',
  credsState: 'CREDS_STATE_ACTIVE',
  subscription: org.name,
  subscriptionId: org.id,
  addedAt: iso(at),
});

const state = defineState('tenants', (world) => ({
  apps: [...containersOf(world).byId.values()]
    .filter(({ root }) => root === 'O365_ROOT')
    .slice(0, 1)
    .flatMap((org) => [
      appOf('4e7a9d20-6c13-4b85-a0f2-91d3b8c5e746', 'EXCHANGE', org, world.anchor),
      {
        ...appOf('c81d4b37-0e5a-4f92-b6d8-2a7f9e13c054', 'TEAMS', org, world.anchor, 'CUSTOMER'),
        appAuthStatus: 'UNAUTHENTICATED',
        credsState: 'CREDS_STATE_SECRET_EXPIRED',
      },
    ]),
  /** By state token, with the app that it would add. */
  consents: new Map<string, ReturnType<typeof appOf> | undefined>([['demo-consent', undefined]]),
}));

function appById(context: Context, id: string) {
  requires(context, 'MANAGE_DATA_SOURCE');
  return found(
    state(context.world).apps.find(({ appId }) => appId === id),
    'App',
    id,
  );
}

function begin(context: Context, app?: ReturnType<typeof appOf>): string {
  requires(context, 'MANAGE_DATA_SOURCE');
  const token = context.newId();
  state(context.world).consents.set(token, app);
  return token;
}

/** A state token is good once. */
function redeem(context: Context, token: string) {
  requires(context, 'MANAGE_DATA_SOURCE');
  const { consents } = state(context.world);
  const [issued = '', app] = [...consents].find(([one]) => isSameSecret(one, token)) ?? [];
  if (!consents.delete(issued)) throw invalid('The state token is not valid');
  return app;
}

function taskchain(context: Context, kind: SourceKind, id: string, isDeletion: boolean) {
  const what = `${isDeletion ? 'deleting' : 'refresh of'} ${sourceById(context, kind, id).name}`;
  const onSuccess = isDeletion ? () => deleteSource(context.world, id) : undefined;
  return { taskchainId: startJob(context, { type: 'Configuration', what, onSuccess }).id };
}

type Given<Key extends string> = Record<'input', Record<Key, string>>;

const UNREGISTERED = [
  {
    hostname: 'dc-03.acme.example',
    domainName: 'acme.example',
    domainControllerSite: 'Tokyo',
    fsmoRoles: ['RID_MASTER'],
    isReadOnly: false,
  },
];

export default definePart({
  queries: {
    listO365Apps: (args: PageArguments, { world }) => connection(state(world).apps, args),
    unifiedUnregisteredDomainControllers: (args: PageArguments) => connection(UNREGISTERED, args),
  },
  mutations: {
    o365SaaSSetupKickoff: (_, context) => ({
      csrfToken: begin(context),
      appClientIdsPerType: ['EXCHANGE', 'ONEDRIVE'].map((appType) => ({
        appType,
        appId: stableUuid('app', appType),
      })),
    }),
    o365SaasSetupComplete({ input: { stateToken, tenantId } }: Given<'stateToken' | 'tenantId'>, context) {
      redeem(context, stateToken);
      const id = context.newId();
      const effectiveSlaDomain = slaView(context, NO_SLA);
      addSource(context.world, 'm365', {
        id,
        name: `Tenant ${tenantId.slice(0, 8)}`,
        tenantId,
        effectiveSlaDomain,
      });
      return { orgId: id };
    },
    updateO365OrgCustomName({ input }: Given<'orgUuid' | 'customName'>, context) {
      editSource(context.world, sourceById(context, 'm365', input.orgUuid).id, { name: input.customName });
      return input;
    },
    refreshO365Org: ({ orgId }: { orgId: string }, context) => taskchain(context, 'm365', orgId, false),
    deleteO365Org: ({ orgId }: { orgId: string }, context) => taskchain(context, 'm365', orgId, true),
    createO365AppKickoff({ input }: Given<'orgId' | 'appType'>, context) {
      const org = sourceById(context, 'm365', input.orgId);
      const app = appOf(context.newId(), input.appType, org, context.now);
      return { appClientId: app.appId, csrfToken: begin(context, app), o365TenantId: org.tenantId };
    },
    createO365AppComplete({ input }: Given<'stateToken' | 'appClientId'>, context) {
      state(context.world).apps.push(found(redeem(context, input.stateToken), 'App', input.appClientId));
      return { success: true };
    },
    insertCustomerO365App({ input }: Given<'appClientId' | 'appType' | 'subscriptionId'>, context) {
      const org = sourceById(context, 'm365', input.subscriptionId);
      if ('updateAppCredentials' in input)
        appById(context, input.appClientId).credsState = 'CREDS_STATE_ACTIVE';
      else
        state(context.world).apps.push(appOf(input.appClientId, input.appType, org, context.now, 'CUSTOMER'));
      return { success: true };
    },
    updateO365AppAuthStatus({ input }: Given<'o365AppId'>, context) {
      appById(context, input.o365AppId).appAuthStatus = 'FULLY_AUTHENTICATED';
      return { success: true };
    },
    deleteO365AzureApp({ o365AppClientId: id }: { o365AppClientId: string }, context) {
      const [own, app] = [state(context.world), appById(context, id)];
      own.apps = own.apps.filter((other) => other !== app);
      return { success: true };
    },
    startAzureAdAppSetup: (_, context) => ({
      csrfToken: begin(context),
      appId: context.newId(),
      tenantCloudType: 'AZUREPUBLICCLOUD',
    }),
    completeAzureAdAppSetup(
      { input: { stateToken, domainName } }: Given<'stateToken' | 'domainName'>,
      context,
    ) {
      redeem(context, stateToken);
      const id = context.newId();
      addSource(context.world, 'entra', {
        id,
        name: domainName,
        domainName,
        directoryId: stableUuid('tenant', domainName),
        effectiveSlaDomain: slaView(context, NO_SLA),
        latestUserCount: 0,
        latestGroupCount: 0,
        latestRolesCount: 0,
        latestApplicationsCount: 0,
      });
      return { workloadFid: id };
    },
    deleteAzureAdDirectory: ({ input }: Given<'workloadFid'>, context) =>
      taskchain(context, 'entra', input.workloadFid, true),
  },
});
