import { usageError } from '#core/base/errors';
import { requestStatus } from '#core/engine/jobs/request-status';
import { bool, mutation, pagedQuery, str, type InputOf } from '#core/model';
import { nasVendor, type Given } from '../inputs';
import { addressIn, call, defineKind, itself, onCluster } from '../kind';

const discovering = { nasDiscoverJobStatus: requestStatus };
const list = pagedQuery(
  'nasSystems',
  {},
  {
    ...onCluster,
    isRelic: bool,
    lastStatus: str,
    lastRefreshTime: str,
    osVersion: str,
    vendorType: str,
    isSmbSupported: bool,
  },
);
const register = mutation('registerNasSystem', { input: 'RegisterNasSystemInput!' }, discovering);
const update = mutation('updateNasSystem', { input: 'UpdateNasSystemInput!' }, { id: str });
const refresh = mutation(
  'refreshNasSystems',
  { input: 'RefreshNasSystemsInput!' },
  { discoverNasSystemSummaries: [discovering] },
);
const remove = mutation('deleteNasSystem', { input: 'DeleteNasSystemInput!' }, requestStatus);

const VENDORS: Partial<Record<string, InputOf<'NasVendorType'>>> = {
  GENERIC: 'NAS_VENDOR_TYPE_GENERIC',
  NETAPP: 'NAS_VENDOR_TYPE_NETAPP',
  ISILON: 'NAS_VENDOR_TYPE_ISILON',
  FLASHBLADE: 'NAS_VENDOR_TYPE_FLASHBLADE',
  NUTANIX_FILESERVER: 'NAS_VENDOR_TYPE_NUTANIX_FILE_SERVER',
};

const LOGINS = ['username', 'passwordFile', 'tokenFile', 'smbUsername', 'smbPasswordFile'] as const;

/** Each vendor takes its credentials under a key of its own. */
function credentialsOf(vendor: string, given: Given, hasSmbSupport: boolean, isNew: boolean) {
  const {
    username: apiUsername,
    passwordFile: apiPassword,
    tokenFile: apiToken,
    smbUsername,
    smbPasswordFile,
  } = given;
  const way = /generic/i.test(vendor) ? 'none' : /flashblade/i.test(vendor) ? 'token' : 'user';
  const hasUser = Boolean(apiUsername ?? apiPassword);
  const isWrong = (hasUser && (way !== 'user' || !apiUsername)) || (apiToken && way !== 'token');
  if (isWrong || (isNew && way !== 'none' && !hasUser && !apiToken)) {
    const wanted = {
      none: 'no API credentials',
      token: '--token-file',
      user: '--username and --password-file',
    };
    throw usageError(`This vendor's systems take ${wanted[way]}.`);
  }
  if (smbPasswordFile && !smbUsername) throw usageError('--smb-password-file needs --smb-username.');
  const isNutanix = /nutanix/i.test(vendor);
  return {
    api: hasUser && !isNutanix ? { apiUsername, apiPassword } : undefined,
    nutanixFileServerParameters:
      hasUser && isNutanix ? { apiUsername, apiPassword, hasSmbSupport } : undefined,
    nasFlashBladeApiCredentials: apiToken ? { apiToken, hasSmbSupport } : undefined,
    smbCredentials: smbUsername ? { username: smbUsername, password: smbPasswordFile } : undefined,
  };
}

export const nas = defineKind({
  key: 'nas',
  label: 'NAS',
  list,
  details: (node) => ({
    status: node.lastStatus,
    refreshedAt: node.lastRefreshTime,
    version: node.osVersion,
    isRemoved: node.isRelic,
  }),
  jobType: () => 'NAS_SYSTEM_CRUD',
  add: {
    needs: ['cluster', 'vendor'],
    takes: ['protocol', ...LOGINS],
    plan(order) {
      const { vendor = '', protocol, smbUsername } = order;
      const nasVendorType = VENDORS[vendor];
      if (!nasVendorType)
        throw usageError(
          `Only Cloud Direct knows ${nasVendor.describe(vendor).label}.`,
          'Use --vendor generic.',
        );
      if (vendor === 'GENERIC' && !protocol) throw usageError('A generic system needs --protocol.');
      if (protocol && ['NETAPP', 'ISILON'].includes(vendor))
        throw usageError("--protocol does not apply: this vendor's systems report their own.");
      const hasSmbSupport = protocol?.includes('SMB') ?? Boolean(smbUsername);
      const { api, ...others } = credentialsOf(vendor, order, hasSmbSupport, true);
      const nasSystem = {
        hostname: addressIn(order.name),
        nasVendorType,
        nasTmpApiCredentials: api,
        ...others,
        genericNasSystemParameters:
          vendor === 'GENERIC' ? { hasNfsSupport: protocol?.includes('NFS'), hasSmbSupport } : undefined,
      };
      return call(
        register,
        { input: { clusterUuid: order.clusterUuid, nasSystem } },
        (reply) => reply.nasDiscoverJobStatus,
      );
    },
  },
  edit: {
    takes: ['address', ...LOGINS],
    plan({ id, vendorType, isSmbSupported }, given) {
      const { api, ...others } = credentialsOf(vendorType ?? '', given, isSmbSupported === true, false);
      const nasSystemUpdateProperties = { hostname: given.address, nasApiCredentials: api, ...others };
      return call(update, { input: { id, nasSystemUpdateProperties } });
    },
  },
  refresh: ({ id }) =>
    call(
      refresh,
      { input: { discoverNasSystemRequest: { ids: [id] } } },
      (reply) => reply.discoverNasSystemSummaries?.[0]?.nasDiscoverJobStatus,
    ),
  delete: ({ id }) => call(remove, { input: { id } }, itself),
});
