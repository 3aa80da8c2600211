import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { requireSecret } from '#core/engine/read/secret';
import { defineEnum, idsOf, noun, type InputOf, type Session } from '#core/model';
import type { Values } from '#core/model/input';
import { findWorkloadType } from '#core/workloads/registry';
import { WORKLOAD } from '#core/workloads/workload';
import { notLiveAs, protocol, type Share } from '../../data-protection/nas-share/read';
import { checkHttps } from '../webhook/receiver';

export const SETTINGS = {
  serviceAccount: {
    type: 'reference',
    to: 'service-account',
    help: 'The service account that the product signs in with',
  },
  webhook: { type: 'reference', to: 'webhook', help: 'The webhook that sends it events' },
  soar: { type: 'boolean', help: 'Let the product act as well as receive events' },
  url: { type: 'text', help: "The tenant's address; for Workday, its token endpoint" },
  domain: { type: 'text', help: "The Microsoft tenant's domain" },
  clientId: { type: 'text', help: 'The id of the client or application' },
  clientSecretFile: { type: 'secret', help: "A file with that client's secret" },
  refreshTokenFile: { type: 'secret', help: 'A file with its refresh token' },
  org: { type: 'reference', to: 'm365-org', help: 'The Microsoft 365 organization' },
  tenantId: { type: 'text', help: "The Microsoft tenant's id" },
  address: { type: 'text', many: true, help: 'An IP address that the product connects from' },
  vm: {
    type: 'reference',
    to: WORKLOAD,
    help: 'The vSphere VM to which files are recovered for fingerprinting',
  },
  os: {
    type: 'choice',
    of: defineEnum('operating system', { LINUX: {}, WINDOWS: {} }, 'DlpConfigOsType'),
    help: "That VM's operating system",
  },
  share: {
    type: 'reference',
    to: noun<Share>('nas-share'),
    help: 'Or the NAS share to which they are recovered',
  },
  path: { type: 'text', help: 'The folder on that VM or share' },
  policy: {
    type: 'reference',
    to: 'classification-policy',
    many: true,
    help: 'A policy whose files are recovered',
  },
} as const;

export type Setting = keyof typeof SETTINGS;
type Given = Values<typeof SETTINGS>;

interface Kind {
  needs: Setting[];
  takes?: Setting[];
  config(given: Given): InputOf<'IntegrationConfigInput'>;
}

const account = ({ serviceAccount }: Given) => ({ serviceAccountId: serviceAccount?.id });
const client = ({ clientId, clientSecretFile }: Given) => ({ clientId, clientSecret: clientSecretFile });
const siem = (given: Given) => ({ ...account(given), webhookId: given.webhook && Number(given.webhook.id) });

function exportTarget({ vm, os, share, path }: Given) {
  if (share && !vm && !os) {
    const { nasSystem, shareType } = share.row;
    const kind = protocol.find(shareType ?? '');
    if (notLiveAs(share.row)) throw usageError(`--share: ${share.name} is a ${notLiveAs(share.row)}.`);
    if (!nasSystem?.id || !kind)
      throw usageError(
        `--share: the console does not give ${share.name} as an NFS or SMB share of a NAS system.`,
      );
    const genericNas = { workloadId: nasSystem.id, shareId: share.id, shareType: kind, path };
    return { targetType: 'GENERIC_NAS', genericNas } as const;
  }
  if (!vm || !os || share) throw usageError('Data loss prevention needs either --vm and --os, or --share.');
  if (findWorkloadType(vm.row.objectType)?.slaType !== 'VSPHERE_OBJECT_TYPE')
    throw usageError(`--vm: ${vm.name} is not a vSphere VM.`);
  return { targetType: 'VMWARE_VM', vmwareVm: { workloadId: vm.id, osType: os, path } } as const;
}

export const KINDS: Partial<Record<string, Kind>> = {
  CROWD_STRIKE: {
    needs: ['clientId', 'clientSecretFile'],
    takes: ['url'],
    config: (given) => ({ crowdStrike: { ...client(given), crowdstrikeTenantUrl: given.url } }),
  },
  DATA_LOSS_PREVENTION: {
    // With no service account the console would run it as an administrator.
    needs: ['serviceAccount', 'policy', 'path'],
    takes: ['vm', 'os', 'share'],
    config: (given) => ({
      dataLossPrevention: {
        ...account(given),
        serviceAccountName: given.serviceAccount?.name,
        policies: idsOf(given.policy),
        ...exportTarget(given),
      },
    }),
  },
  GOOGLE_SECOPS: {
    needs: ['serviceAccount'],
    takes: ['webhook', 'soar'],
    config(given) {
      if (!given.webhook && !given.soar) throw usageError('Google SecOps needs --webhook, --soar or both.');
      const configType = given.webhook ? (given.soar ? 'SIEM_SOAR' : 'SIEM') : 'SOAR';
      return { googleSecops: { ...siem(given), configType } };
    },
  },
  MICROSOFT_DEFENDER: {
    needs: ['domain', 'clientId', 'clientSecretFile'],
    config: ({ domain, clientId, clientSecretFile }) => ({
      microsoftDefender: { domainName: domain, applicationId: clientId, clientSecret: clientSecretFile },
    }),
  },
  MICROSOFT_PURVIEW: {
    needs: ['org', 'tenantId'],
    config: ({ org, tenantId }) => ({ microsoftPurview: { o365OrgId: org?.id, tenantId } }),
  },
  OKTA: { needs: ['url'], config: ({ url }) => ({ okta: { oktaTenantUrl: url } }) },
  PAN_XSOAR: { needs: ['serviceAccount'], config: (given) => ({ panXsoar: account(given) }) },
  PRIVILEGED_ACCESS_MANAGEMENT: {
    needs: ['address'],
    config: ({ address }) => ({ pam: { ipAddresses: address } }),
  },
  SERVICENOW_ITSM: { needs: ['serviceAccount'], config: (given) => ({ serviceNowItsm: account(given) }) },
  SPLUNK: {
    needs: ['serviceAccount', 'webhook'],
    takes: ['soar'],
    config: (given) => ({ splunk: { ...siem(given), configType: given.soar ? 'SIEM_SOAR' : 'SIEM' } }),
  },
  WORKDAY: {
    needs: ['url', 'clientId', 'clientSecretFile', 'refreshTokenFile'],
    config: (given) => ({
      workday: { ...client(given), refreshToken: given.refreshTokenFile, tokenEndpoint: given.url },
    }),
  },
};

const ALL = Object.keys(SETTINGS) as Setting[];

export const settingsOf = (type: string) => [...(KINDS[type]?.needs ?? []), ...(KINDS[type]?.takes ?? [])];
export const unusedBy = (type: string) => ALL.filter((key) => !settingsOf(type).includes(key));
export const hasSettings = (given: Given) => ALL.some((key) => given[key] !== undefined);

export async function configOf(session: Session, type: string, label: string, inputs: Given) {
  const kind = KINDS[type];
  if (!kind)
    throw usageError(`rsctl cannot set up ${label}.`, 'Use the console: rsctl open settings/integrations');
  const stray = unusedBy(type).find((key) => inputs[key] !== undefined);
  if (stray) throw usageError(`--${kebabCase(stray)} does not apply to ${label}.`);
  const given = { ...inputs };
  for (const key of kind.needs) {
    if (key === 'clientSecretFile' || key === 'refreshTokenFile')
      given[key] = await requireSecret(
        session,
        given[key],
        key,
        `the ${key === 'clientSecretFile' ? 'client secret' : 'refresh token'} for ${label}`,
      );
    else if (!given[key]) throw usageError(`${label} needs --${kebabCase(key)}.`);
  }
  if (given.url) checkHttps(given.url);
  return kind.config(given);
}
