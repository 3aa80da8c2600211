import { RsctlError, usageError } from '#core/base/errors';
import { objectReader } from '#core/engine/read/gather';
import { requireSecret } from '#core/engine/read/secret';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineList,
  defineSingleton,
  defineUntargetedAction,
  mutation,
  named,
  noun,
  query,
  str,
  type Data,
  type Item,
  type Session,
} from '#core/model';
import { WORKLOAD, type Workload } from '#core/workloads/workload';
import { findHost, hostnamesOf, isConnected, registrationInputs } from './host/register';

const links = query(
  'cloudNativeRbaInstallers',
  {},
  {
    debianUrl: str,
    debianHashSha256: str,
    rpmUrl: str,
    rpmHashSha256: str,
    windowsUrl: str,
    windowsHashSha256: str,
  },
);

const installed = { output: { hostInstallStatus: [{ error: str, summary: { status: str } }] } };
const onLinux = mutation('linuxRbsBulkInstall', { input: 'LinuxRbsBulkInstallInput!' }, installed);
const onWindows = mutation('windowsRbsBulkInstall', { input: 'WindowsRbsBulkInstallInput!' }, installed);

const registerAgent = mutation(
  'vsphereVmRegisterAgent',
  { input: 'VsphereVmRegisterAgentInput!' },
  { success: bool },
);
const agentOf = objectReader({ '... on VsphereVm': { agentStatus: { agentStatus: str } } });

const setting = { isAutomatic: bool, guestCredentialId: str };
const settingOf = query('agentDeploymentSetting', { input: 'GetVmAgentDeploymentSettingInput!' }, setting);
const updateSetting = mutation(
  'updateAgentDeploymentSetting',
  { input: 'UpdateVmAgentDeploymentSettingInput!' },
  setting,
);

const cluster = {
  type: 'reference',
  to: 'cluster',
  required: true,
  positional: true,
  help: 'The cluster',
} as const;

async function readSetting({ api }: Session, { id, name }: Item) {
  const found = await api.send(settingOf, { input: { clusterUuid: id } });
  if (typeof found?.isAutomatic === 'boolean') return found;
  throw new RsctlError('failed', `${name} did not say how it deploys the agent.`);
}

const installers = defineList<{ name: string; url?: string | null; sha256?: string | null }>()({
  summary: "Links to the agent's installers, with their checksums",
  examples: ['agent installers'],
  access: 'inventory',
  async list({ api }) {
    const found = await api.send(links, {});
    return [
      { name: 'deb', url: found?.debianUrl, sha256: found?.debianHashSha256 },
      { name: 'rpm', url: found?.rpmUrl, sha256: found?.rpmHashSha256 },
      { name: 'windows', url: found?.windowsUrl, sha256: found?.windowsHashSha256 },
    ];
  },
  fields: {
    name: (row) => row.name,
    url: (row) => row.url,
    sha256: { label: 'SHA-256', value: (row) => row.sha256 },
  },
  columns: ['name', 'url', 'sha256'],
});

const deployment = defineList<Data<typeof setting> & { cluster: Item }>()({
  summary: 'Whether a cluster deploys the agent to its VMs by itself',
  examples: ['agent deployment london-01'],
  access: 'inventory',
  filters: { cluster },
  list: async (session, { filters }) => [
    { ...(await readSetting(session, filters.cluster)), cluster: filters.cluster },
  ],
  fields: {
    cluster: (row) => row.cluster.name,
    isAutomatic: { kind: 'boolean', value: (row) => row.isAutomatic },
    guestCredentialId: (row) => row.guestCredentialId,
  },
  columns: ['cluster', 'isAutomatic', 'guestCredentialId'],
});

const install = defineUntargetedAction({
  summary: 'Have a cluster sign in to hosts, install the agent and register them',
  examples: [
    'agent install files-05.acme.example --cluster london-01 --os linux --username root --password-file password.txt --yes',
    'agent install win-05.acme.example --cluster london-01 --os windows --username Administrator --password-file password.txt --yes',
  ],
  risk: 'disruptive',
  access: 'dataSourceSetup',
  inputs: {
    hostname: registrationInputs.hostname,
    cluster: registrationInputs.cluster,
    os: {
      ...registrationInputs.os,
      of: defineEnum('agent platform', { LINUX: {}, WINDOWS: {} }),
      required: true,
    },
    username: { type: 'text', required: true, help: "A user with sudo or an administrator's rights there" },
    passwordFile: { type: 'secret', help: "That user's password" },
    hostKey: { type: 'text', help: "The host's SSH public key, or on Windows its HTTPS thumbprint" },
  },
  async plan(session, given) {
    const { cluster: to, os, username, hostKey } = given;
    const names = hostnamesOf(given);
    if (hostKey && names.length > 1) throw usageError('--host-key goes with one host at a time.');
    const password = await requireSecret(
      session,
      given.passwordFile,
      'passwordFile',
      `The password of ${username}`,
    );
    return Promise.all(
      names.map(async (name) => {
        const existing = await findHost(session, name, to);
        const target = { id: existing?.id ?? null, name };
        if (isConnected(existing))
          return { target, unchanged: `Its agent is connected to ${to.name} already.` };
        const spec = {
          target,
          summary: `Install the agent on ${name}, and register it with ${to.name}`,
          warnings: hostKey
            ? []
            : ['With no host key, the cluster gives the password to whatever answers at that name.'],
          outcome({ output }: Data<typeof installed>) {
            const [result] = output?.hostInstallStatus ?? [];
            if (result?.error) throw new RsctlError('failed', `The agent was not installed: ${result.error}`);
            if (result?.summary?.status === 'HOST_RBS_STATUS_NOT_INSTALLED')
              throw new RsctlError('failed', 'The agent was not installed.');
            return {};
          },
          verify: {
            shows: async (after: Session) => isConnected(await findHost(after, name, to)),
            lookWith: `host list --name ${name}`,
            tries: 10,
            notYet: 'Requested, but the cluster has not connected to it yet.',
          },
        };
        const login = { name, username, password };
        return os === 'WINDOWS'
          ? change(
              onWindows,
              {
                input: {
                  clusterUuid: to.id,
                  request: { hosts: [{ rbsHostUserConfig: { ...login, httpsThumbprint: hostKey } }] },
                },
              },
              spec,
            )
          : change(
              onLinux,
              {
                input: {
                  clusterUuid: to.id,
                  request: { hosts: [{ rbsHostUserConfig: { ...login, hostSshPublicKey: hostKey } }] },
                },
              },
              spec,
            );
      }),
    );
  },
});

const register = defineAction<Workload>()({
  summary: 'Register the agent that is installed in a vSphere VM',
  examples: ['agent register scratch-01'],
  risk: 'reversible',
  access: 'dataSourceSetup',
  on: WORKLOAD,
  refuses({ objectType, state }) {
    if (objectType !== 'VmwareVirtualMachine') return 'it is not a vSphere VM.';
    return state === 'active' ? undefined : 'it is not a live VM.';
  },
  async plan(session, { id, name }) {
    const isRegistered = async ({ api }: Session) =>
      (await agentOf(api, id)).agentStatus?.agentStatus === 'CONNECTED';
    if (await isRegistered(session)) return { unchanged: 'Its agent is connected already.' };
    return change(
      registerAgent,
      { input: { id } },
      {
        summary: `Register the agent in ${name}`,
        verify: {
          shows: isRegistered,
          lookWith: `workload get ${id}`,
          tries: 10,
          notYet: 'Requested, but its agent has not connected yet.',
        },
      },
    );
  },
});

const setDeployment = defineUntargetedAction({
  summary: 'Choose whether a cluster deploys the agent to its VMs by itself',
  examples: ['agent set-deployment london-01 --automatic --credential svc-backup --yes'],
  risk: 'reversible',
  access: { anyOf: ['MANAGE_GUEST_OS_CREDENTIAL'] },
  inputs: {
    cluster,
    automatic: { type: 'boolean', negatable: true, help: 'Deploy it automatically' },
    credential: {
      type: 'reference',
      to: noun<{ cluster?: Data<typeof named> | null }>('guest-credential'),
      narrowBy: { cluster: 'cluster' },
      help: 'The guest credential that installs it',
    },
  },
  async plan(session, { cluster: on, automatic, credential }) {
    if (automatic === undefined && !credential)
      throw usageError('Give --automatic, --no-automatic or --credential.');
    if (credential && credential.row.cluster?.id !== on.id)
      throw usageError(`${credential.name} is not stored on ${on.name}.`);
    const before = await readSetting(session, on);
    const settings = {
      isAutomatic: automatic ?? before.isAutomatic === true,
      guestCredentialId: credential?.id ?? (before.guestCredentialId || undefined),
    };
    if (settings.isAutomatic && !settings.guestCredentialId)
      throw usageError('Automatic deployment needs --credential.');
    const isInPlace = (now: Data<typeof setting>) =>
      now.isAutomatic === settings.isAutomatic && (!credential || now.guestCredentialId === credential.id);
    const target = { id: on.id, name: on.name };
    if (isInPlace(before)) return { target, unchanged: 'Already as asked.' };
    return change(
      updateSetting,
      { input: { clusterUuid: on.id, settings } },
      {
        target,
        summary: `Deploy the agent ${settings.isAutomatic ? 'automatically' : 'by hand'} on ${on.name}`,
        facts: { Credential: credential?.name },
        warnings: settings.isAutomatic ? ['The cluster will install software in its VMs.'] : [],
        risk: settings.isAutomatic ? 'disruptive' : undefined,
        verify: {
          shows: async (after) => isInPlace(await readSetting(after, on)),
          lookWith: `agent deployment ${on.id}`,
        },
      },
    );
  },
});

export default defineSingleton({
  name: 'agent',
  room: 'data-protection',
  summary: 'The backup agent of hosts and VMs',
  route: 'inventory_hierarchy/hosts_filesets/unix_like/hosts',
  views: { installers, deployment },
  actions: { install, register, 'set-deployment': setDeployment },
});
