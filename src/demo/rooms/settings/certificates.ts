import { createHash, X509Certificate } from 'node:crypto';
import { DAY, iso } from '#core/base/clock';
import { clusterById, connection, contains, definePart, defineState, filtered, found } from '../../kit';
import { oneOf, requires, sorted, stableUuid, type Fields, type ListArguments, type World } from '../../kit';

type Certificate = Fields & { certificateId: string; name: string; expires: number };

const PLAIN = { description: '', hasKey: false, isCa: false, clusters: [], usages: [], cdmUsages: [] };

const certificates = defineState('certificates', (world) => {
  const seed = (certificateId: string, name: string, daysLeft: number, own: Fields = {}): Certificate => ({
    ...PLAIN,
    certificateId,
    name,
    expires: world.anchor + daysLeft * DAY,
    issuedOn: iso(world.anchor + (daysLeft - 730) * DAY),
    issuedTo: `${name}.acme.example`,
    issuedBy: 'Acme Root CA',
    sha256Fingerprint: createHash('sha256').update(name).digest('hex'),
    ...own,
  });
  const all = [
    seed('1', 'web', 19, { hasKey: true }),
    seed('2', 'sso', 410, { hasKey: true, usages: [{ type: 'SSO_SP_SIGNING' }] }),
    seed('3', 'old-ldap', -42),
  ];
  return { all, lastId: all.length };
});

const statusOf = ({ expires }: Certificate, now: number) =>
  expires < now ? 'EXPIRED' : expires < now + 30 * DAY ? 'EXPIRING_SOON' : 'VALID';

interface Added {
  name: string;
  description?: string;
  certificate: string;
  privateKey?: string;
  csrFid?: string;
  clusters?: { clusterUuid: string }[];
}

const clustersOf = (world: World, { clusters }: Pick<Added, 'clusters'>) =>
  clusters?.map((one) => ({ ...one, name: clusterById(world, one.clusterUuid).name }));
const certificateOf = (world: World, id: string) =>
  found(
    certificates(world).all.find((one) => one.certificateId === id),
    'Certificate',
    id,
  );

export default definePart({
  queries: {
    globalCertificates(args: ListArguments & { input: Fields }, context) {
      requires(context, 'VIEW_CERTIFICATE');
      const rows = filtered(certificates(context.world).all, args.input, {
        searchText: ({ name }, text: string) => contains(name, text),
        statuses: oneOf((one: Certificate) => statusOf(one, context.now)),
      });
      return connection(
        sorted(rows, args, {
          SORT_BY_NAME: (one) => one.name,
          SORT_BY_EXPIRATION_DATE: (one) => one.expires,
        }),
        args,
        (one) => ({
          ...one,
          certificateFid: stableUuid('certificate', one.certificateId),
          status: statusOf(one, context.now),
          expiringAt: iso(one.expires),
        }),
      );
    },
  },
  mutations: {
    addGlobalCertificate({ input }: { input: Added }, context) {
      requires(context, 'ADD_CERTIFICATE', 'MANAGE_CERTIFICATE');
      const state = certificates(context.world);
      const parsed = new X509Certificate(input.certificate);
      const certificate = {
        ...PLAIN,
        certificateId: String(++state.lastId),
        name: input.name,
        description: input.description ?? '',
        expires: Date.parse(parsed.validTo),
        issuedOn: iso(Date.parse(parsed.validFrom)),
        issuedTo: parsed.subject,
        issuedBy: parsed.issuer,
        isCa: parsed.ca,
        hasKey: Boolean(input.privateKey ?? input.csrFid),
        sha256Fingerprint: parsed.fingerprint256,
        clusters: clustersOf(context.world, input),
      };
      state.all.push(certificate);
      return { certificate, clusterErrors: [] };
    },
    updateGlobalCertificate({ input }: { input: Partial<Added> & { certificateId: string } }, context) {
      requires(context, 'MANAGE_CERTIFICATE');
      Object.assign(certificateOf(context.world, input.certificateId), input, {
        clusters: clustersOf(context.world, input),
      });
      return { clusterErrors: [] };
    },
    setSsoCertificate({ input }: { input: { certificateId: number; certificateType: string } }, context) {
      requires(context, 'MANAGE_AUTH_DOMAIN');
      certificateOf(context.world, String(input.certificateId)).usages = [
        { type: `SSO_SP_${input.certificateType}` },
      ];
      return null;
    },
    deleteGlobalCertificate({ input: { certificateId } }: { input: { certificateId: string } }, context) {
      requires(context, 'MANAGE_CERTIFICATE');
      const { all } = certificates(context.world);
      const one = found(
        all.find((one) => one.certificateId === certificateId),
        'Certificate',
        certificateId,
      );
      all.splice(all.indexOf(one), 1);
      return { clusterErrors: [] };
    },
  },
});
