import { requestStatus } from '#core/engine/jobs/request-status';
import { bool, defineList, mutation, pagedQuery, str, type NodeOf } from '#core/model';
import { call, defineKind, itself, onCluster } from '../kind';

const refresh = mutation('refreshDomain', { input: 'RefreshDomainInput!' }, requestStatus);
const unregistered = pagedQuery(
  'unifiedUnregisteredDomainControllers',
  {},
  {
    hostname: str,
    domainName: str,
    domainControllerSite: str,
    fsmoRoles: [str],
    isReadOnly: bool,
  },
);

export const activeDirectory = defineKind({
  key: 'active-directory',
  label: 'Active Directory',
  also: ['ad'],
  list: pagedQuery('activeDirectoryDomains', {}, onCluster),
  details: () => ({}),
  jobType: () => 'ACTIVE_DIRECTORY_REFRESH_DOMAIN',
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  instead: 'A domain comes with its controllers, which are Windows hosts: see rsctl host register.',
});

export const controllers = defineList<NodeOf<typeof unregistered>>()({
  summary: 'List the domain controllers that are not registered as hosts yet',
  examples: ['source controllers'],
  list: ({ api }) => api.pages(unregistered, {}),
  fields: {
    name: (one) => one.hostname,
    domain: (one) => one.domainName,
    site: (one) => one.domainControllerSite,
    roles: { kind: 'list', value: (one) => one.fsmoRoles },
    isReadOnly: { kind: 'boolean', value: (one) => one.isReadOnly },
  },
  columns: ['name', 'domain', 'site', 'roles'],
});
