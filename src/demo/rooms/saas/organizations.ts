import { HOUR, iso } from '#core/base/clock';
import { containersOf } from '../../estate/containers';
import { NO_SLA } from '../../estate/workloads';
import {
  connection,
  contains,
  definePart,
  filtered,
  found,
  hierarchyView,
  requires,
  slaView,
  sorted,
  stableUuid,
} from '../../kit';
import type { Context, Filter, PageArguments, Resolver, Workload, World } from '../../kit';
import { sourceListing } from '../../kit/sources';

type Arguments = PageArguments & { filter?: Filter };

const APPS = [
  {
    name: 'Acme Sales',
    objectType: 'SALESFORCE_ORGANIZATION',
    typename: 'SalesforceOrganization',
    holds: /^SALESFORCE/,
  },
  { name: 'acme.atlassian.example', objectType: 'ATLASSIAN_SITE', typename: 'AtlassianSite', holds: /^JIRA/ },
  {
    name: 'Acme Field Service',
    objectType: 'D365_ORGANIZATION',
    typename: 'Dynamics365Organization',
    holds: /^D365/,
  },
  {
    name: 'Acme Research',
    objectType: 'GOOGLE_WORKSPACE_ORGANIZATION',
    typename: 'GoogleWorkspaceOrg',
    holds: /^GOOGLE/,
  },
];

const appId = ({ name }: { name: string }) => stableUuid('saas org', name);

const named = <Row extends { name: string }>(rows: Row[], filter: Filter) =>
  sorted(
    filtered(rows, filter, {
      NAME: (row, { texts }: { texts: string[] }) => texts.some((text) => contains(row.name, text)),
    }),
    {},
    { name: (row) => row.name },
  );

const m365Orgs = (world: World) =>
  [...containersOf(world).byId.values()].filter((org) => org.objectType === 'O365Org');

const ofType = (workloads: Iterable<Workload>, type: string) =>
  [...workloads].filter((workload) => workload.objectType === type);

function page(context: Context, workloads: Workload[], args: Arguments) {
  requires(context, 'VIEW_INVENTORY');
  return connection(named(workloads, args.filter), args, (workload) => hierarchyView(context, workload));
}

const inOrg =
  (type: string): Resolver =>
  (args: Arguments & { o365OrgId: string }, context) => {
    const org = m365Orgs(context.world).find(({ id }) => id === args.o365OrgId);
    return page(context, ofType(found(org, 'Organization', args.o365OrgId).workloads, type), args);
  };

function m365Fields({ id, name, logicalBytes }: Workload, { world }: Context) {
  const slug = name.toLowerCase().replaceAll(' ', '.');
  const path = () => {
    const org = containersOf(world).holders.get(id);
    return org ? [{ fid: org.id, name: org.name, objectType: org.objectType }] : [];
  };
  return {
    userPrincipalName: `${slug}@acme.example`,
    usedStorageInBytes: logicalBytes,
    url: `https://acme.sharepoint.example/sites/${slug.split('.')[0]}`,
    objectId: () => stableUuid('sharepoint', id),
    membersCount: 14,
    logicalPath: path,
    physicalPath: path,
  };
}

export default definePart({
  fields: {
    workload: (workload, context) =>
      workload.objectType.startsWith('O365')
        ? m365Fields(workload, context)
        : workload.objectType === 'SALESFORCE_OBJECT' && {
            label: workload.name,
            salesforceObjectType: 'Standard',
          },
  },
  queries: {
    o365Orgs: sourceListing('m365', (args: Arguments, context) => {
      requires(context, 'VIEW_INVENTORY');
      return connection(named(m365Orgs(context.world), args.filter), args, ({ id, name, workloads }) => ({
        id,
        name,
        status: 'ACTIVE',
        tenantId: stableUuid('tenant', id),
        unprotectedUsersCount: ofType(workloads, 'O365Mailbox').filter(({ slaId }) => slaId === NO_SLA)
          .length,
        effectiveSlaDomain: () => slaView(context, NO_SLA),
      }));
    }),
    o365Mailboxes: inOrg('O365Mailbox'),
    o365Onedrives: inOrg('O365Onedrive'),
    o365Sites: inOrg('O365Site'),
    o365Teams: inOrg('O365Teams'),
    saasAppOrganizations(args: Arguments & { typeFilter?: string[] }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      const apps = APPS.filter((app) => !args.typeFilter?.length || args.typeFilter.includes(app.objectType));
      return connection(named(apps, args.filter), args, (app) => ({
        __typename: app.typename,
        id: appId(app),
        name: app.name,
        objectType: app.objectType,
        status: 'ACTIVE',
        environmentType: 'PRODUCTION',
        lastRefreshTime: iso(world.anchor - HOUR),
        storageRegion: 'uksouth',
        apiUsage: {
          apiTypeUsages: [
            {
              apiType: 'SALESFORCE_REST_API',
              usageCount: 18_400,
              rubrikUsageLimit: 50_000,
              sourceUsageLimit: 100_000,
            },
            {
              apiType: 'SALESFORCE_BULK_V2_API',
              usageCount: 310,
              rubrikUsageLimit: 5000,
              sourceUsageLimit: 10_000,
            },
          ],
        },
        numWorkloadDescendants: [...world.workloads.values()].filter(({ objectType }) =>
          app.holds.test(objectType),
        ).length,
        connectionStatus: { status: 'CONNECTED' },
        effectiveSlaDomain: () => slaView(context, NO_SLA),
      }));
    },
    salesforceObjects(args: Arguments & { orgId: string }, context) {
      const org = APPS.find((app) => appId(app) === args.orgId);
      found(org?.objectType === 'SALESFORCE_ORGANIZATION' && org, 'Organization', args.orgId);
      return page(context, ofType(context.world.workloads.values(), 'SALESFORCE_OBJECT'), args);
    },
  },
});
