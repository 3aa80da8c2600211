import {
  clusterById,
  clusterNamed,
  clusterView,
  connection,
  definePart,
  defineState,
  found,
  invalid,
  isSameSecret,
  requires,
  stableUuid,
  workloadById,
} from '../../kit';
import type { Context, PageArguments, Resolver, World } from '../../kit';
import { registerHosts } from '../data-protection/hosts';

interface Deployment {
  isAutomatic: boolean;
  guestCredentialId?: string | null;
}

interface Written {
  id: string;
  clusterUuid: string;
  definition: { domain?: string; description?: string; baseGuestCredential?: { username: string } };
}

interface Installation {
  clusterUuid: string;
  request: { hosts: { rbsHostUserConfig: { name: string; password?: string } }[] };
}

const credentials = defineState('guest credentials', (world) => {
  const id = stableUuid('guest credential');
  const cluster = clusterNamed(world, 'london-01');
  return new Map([
    [id, { id, cluster, username: 'svc-backup', domain: 'ACME', description: 'Windows guests' }],
  ]);
});

const deployments = defineState('agent deployments', () => new Map<string, Deployment>());

/** The VMs whose agent is not registered. */
const unregistered = defineState('unregistered agents', () => new Set(['scratch-01']));

function credentialOn(world: World, { id, clusterUuid }: Pick<Written, 'id' | 'clusterUuid'>) {
  const credential = credentials(world).get(id);
  return found(credential?.cluster.id === clusterUuid && credential, 'Guest credential', id);
}

function write(context: Context, { id, clusterUuid, definition }: Written) {
  const { domain = '', description = '', baseGuestCredential: login } = definition;
  const cluster = clusterById(context.world, clusterUuid);
  if (!login) throw invalid('A guest credential needs a login');
  credentials(context.world).set(id, { id, cluster, domain, description, username: login.username });
  return { id };
}

const installing =
  (osType: string): Resolver =>
  ({ input: { clusterUuid, request } }: { input: Installation }, context) => {
    const hostInstallStatus = request.hosts.map(({ rbsHostUserConfig: { name, password } }) => {
      if (isSameSecret(password, 'wrong'))
        return {
          error: `Authentication failed on ${name}`,
          summary: { name, status: 'HOST_RBS_STATUS_NOT_INSTALLED' },
        };
      registerHosts(context, { clusterUuid, hosts: [{ hostname: name, osType }] });
      return { error: null, summary: { name, status: 'HOST_RBS_STATUS_INSTALLED' } };
    });
    return { output: { hostInstallStatus } };
  };

const installer = (key: string, file: string) => ({
  [`${key}Url`]: `https://downloads.acme.example/${file}`,
  [`${key}HashSha256`]: stableUuid(file).replaceAll('-', '').repeat(2),
});

export default definePart({
  fields: {
    workload: ({ name, objectType }, { world }) =>
      objectType === 'VmwareVirtualMachine' &&
      unregistered(world).has(name) && { agentStatus: { agentStatus: 'UNREGISTERED' } },
  },
  queries: {
    cloudNativeRbaInstallers: () => ({
      ...installer('debian', 'agent.deb'),
      ...installer('rpm', 'agent.rpm'),
      ...installer('windows', 'agent.zip'),
    }),
    guestCredentialsV2(args: PageArguments, context) {
      requires(context, 'VIEW_GUEST_OS_CREDENTIAL');
      return connection([...credentials(context.world).values()], args, (one) => ({
        ...one,
        cluster: clusterView(context, one.cluster),
      }));
    },
    agentDeploymentSetting({ input }: { input: { clusterUuid: string } }, { world }) {
      const { id } = clusterById(world, input.clusterUuid);
      return { isAutomatic: false, guestCredentialId: null, ...deployments(world).get(id) };
    },
  },
  mutations: {
    linuxRbsBulkInstall: installing('LINUX'),
    windowsRbsBulkInstall: installing('WINDOWS'),
    vsphereVmRegisterAgent({ input }: { input: { id: string } }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      unregistered(context.world).delete(workloadById(context.world, input.id).name);
      return { success: true };
    },
    updateAgentDeploymentSetting(
      { input: { clusterUuid, settings } }: { input: { clusterUuid: string; settings: Deployment } },
      context,
    ) {
      requires(context, 'MANAGE_GUEST_OS_CREDENTIAL');
      const { world } = context;
      if (settings.guestCredentialId) credentialOn(world, { id: settings.guestCredentialId, clusterUuid });
      deployments(world).set(clusterById(world, clusterUuid).id, settings);
      return settings;
    },
    createGuestCredential({ input }: { input: Written }, context) {
      requires(context, 'MANAGE_GUEST_OS_CREDENTIAL');
      return write(context, { ...input, id: context.newId() });
    },
    updateGuestCredential({ input }: { input: Written }, context) {
      requires(context, 'MANAGE_GUEST_OS_CREDENTIAL');
      credentialOn(context.world, input);
      write(context, input);
      return { __typename: 'UpdateGuestCredentialReply' };
    },
    deleteGuestCredentialById({ input }: { input: Written }, context) {
      requires(context, 'MANAGE_GUEST_OS_CREDENTIAL');
      return credentials(context.world).delete(credentialOn(context.world, input).id);
    },
  },
});
