import { DAY, iso } from '#core/base/clock';
import { byId, drop } from '../../estate/people';
import {
  connection,
  definePart,
  defineState,
  requires,
  stableUuid,
  type Fields,
  type ListArguments,
} from '../../kit';

const request = (id: string, now: number, creatorEmail: string, own: Fields) => ({
  id,
  csrFid: id,
  organization: '',
  keyType: 'rsa',
  keyStrength: '2048',
  createdAt: iso(now),
  creatorEmail,
  csr: `-----BEGIN CERTIFICATE REQUEST-----\n${btoa(`demo ${id}`)}\n-----END CERTIFICATE REQUEST-----\n`,
  ...own,
});

const requests = defineState('signingRequests', ({ anchor }) => [
  request(stableUuid('csr', 'web'), anchor - 3 * DAY, 'sam@acme.example', {
    name: 'web-renewal',
    hostnames: ['web.acme.example'],
  }),
]);

export default definePart({
  queries: {
    certificateSigningRequests(args: ListArguments, context) {
      requires(context, 'VIEW_CERTIFICATE');
      return connection(requests(context.world), args);
    },
    clusterEncryptionInfo: (args: ListArguments, { world }) =>
      connection([...world.clusters.values()], args, ({ id, name }) => ({
        uuid: id,
        name,
        isEncrypted: true,
        encryptionType: 'SOFTWARE',
        cipher: 'AES-256',
        totalKmipServers: name === 'london-01' ? 2 : 0,
        kmipClientUsername: name === 'london-01' ? 'svc-kmip' : '',
        latestRotationCompletedInfo: {
          completedAt: iso(world.anchor - 45 * DAY),
          protectionType: name === 'london-01' ? 'KMIP' : 'TPM',
        },
      })),
    identityDataLocationsEncryptionInfo: (args: ListArguments) =>
      connection(
        [
          {
            workloadId: stableUuid('location', 'entra'),
            locationName: 'acme.example',
            encryptionType: 'ENCRYPTION_TYPE_BYOK',
            cipher: 'AES-256',
            keyName: 'identity-backups',
            keyVaultName: 'acme-vault',
          },
        ],
        args,
      ),
  },
  mutations: {
    generateCsr(args: Fields & { keyGenerationParams?: Fields }, context) {
      requires(context, 'ADD_CERTIFICATE', 'MANAGE_CERTIFICATE');
      const made = request(context.newId(), context.now, context.user.email, {
        ...args,
        ...args.keyGenerationParams,
      });
      requests(context.world).push(made);
      return made;
    },
    deleteCsr({ input }: { input: { csrFids: string[] } }, context) {
      requires(context, 'MANAGE_CERTIFICATE');
      const all = requests(context.world);
      for (const one of input.csrFids.map((id) => byId(all, 'signing request', id))) drop(all, one);
      return null;
    },
  },
});
