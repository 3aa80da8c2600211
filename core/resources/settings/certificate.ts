import { isDeepStrictEqual } from 'node:util';
import { inWords } from '#core/model/field';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, defineAction, defineEnum, defineResource, defineUntargetedAction } from '#core/model';
import { mutation, pagedQuery, str, type NodeOf } from '#core/model';
import { clusterNoun } from '#core/resources/data-protection/cluster/shared';
import { namesOf, requireSome } from './people/shared';

const status = defineEnum(
  'certificate status',
  { VALID: 'success', EXPIRING_SOON: 'warning', EXPIRED: 'critical' },
  'GlobalCertificateStatus',
);

const certificates = pagedQuery(
  'globalCertificates',
  { input: 'GlobalCertificatesQueryInput!', sortBy: 'GlobalCertificateSortBy', sortOrder: 'SortOrder' },
  {
    certificateId: str,
    certificateFid: str,
    name: str,
    description: str,
    status: str,
    expiringAt: str,
    issuedOn: str,
    issuedTo: str,
    issuedBy: str,
    hasKey: bool,
    isCa: bool,
    sha256Fingerprint: str,
    clusters: [{ name: str, clusterUuid: str, isTrusted: bool }],
    usages: [{ type: str }],
    cdmUsages: [{ type: str, clusterName: str }],
  },
);
const clusterErrors = [{ clusterUuid: str, error: str }];
const addCertificate = mutation(
  'addGlobalCertificate',
  { input: 'AddGlobalCertificateInput!' },
  { certificate: { certificateId: str }, clusterErrors },
);
const deleteCertificate = mutation(
  'deleteGlobalCertificate',
  { input: 'DeleteGlobalCertificateInput!' },
  { clusterErrors },
);
const updateCertificate = mutation(
  'updateGlobalCertificate',
  { input: 'UpdateGlobalCertificateInput!' },
  { clusterErrors },
);

type Certificate = NodeOf<typeof certificates>;

const clustersOf = (certificate: Certificate) => present(certificate.clusters).map(({ name }) => name);
const usesOf = ({ usages, cdmUsages }: Certificate, spell: typeof inWords = (type) => type ?? undefined) => [
  ...present(usages).map(({ type }) => spell(type)),
  ...present(cdmUsages).map(({ type, clusterName }) => `${spell(type)} (${clusterName})`),
];

/** A cluster's error with no text is still an error. */
function failOnClusters(errors: readonly unknown[] | null | undefined) {
  if (errors?.length)
    throw new RsctlError('partial', `${errors.length} of the clusters did not take the change.`, {
      hint: 'Look with: rsctl certificate list',
    });
}

async function parse(pem: string, key: string | undefined) {
  if (pem.includes('PRIVATE KEY'))
    throw usageError('--file holds a private key.', 'Put the key in a file of its own, and give --key-file.');
  const { X509Certificate, createPrivateKey } = await import('node:crypto');
  const attempt = <T>(read: () => T, problem: string) => {
    try {
      return read();
    } catch {
      throw usageError(problem);
    }
  };
  const parsed = attempt(() => new X509Certificate(pem), '--file does not hold a PEM certificate.');
  if (key === undefined) return parsed;
  const privateKey = attempt(() => createPrivateKey(key), '--key-file does not hold an unencrypted PEM key.');
  if (!parsed.checkPrivateKey(privateKey)) throw usageError('The key does not belong to this certificate.');
  return parsed;
}

const add = defineUntargetedAction({
  summary: 'Add a certificate from a PEM file',
  risk: 'reversible',
  access: 'certificatesAdd',
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    file: { type: 'file', required: true, help: 'The certificate or chain, as PEM' },
    keyFile: { type: 'secret', help: 'A file with its private key, as PEM' },
    csr: { type: 'reference', to: 'csr', help: 'The signing request that it answers' },
    cluster: { type: 'reference', to: clusterNoun, many: true, help: 'Copy it to this cluster' },
    trust: { type: 'boolean', help: 'Have those clusters trust it' },
    description: { type: 'text', help: 'What it is for' },
  },
  async plan({ clock }, { name, file, keyFile, csr, cluster = [], trust = false, description }) {
    if (csr && keyFile) throw usageError('The key of a signing request is in the console already.');
    if (trust && cluster.length === 0) throw usageError('--trust needs --cluster.');
    const parsed = await parse(file, keyFile);
    const clusters = cluster.map(({ id }) => ({ clusterUuid: id, isTrusted: trust }));
    return change(
      addCertificate,
      { input: { name, description, certificate: file, privateKey: keyFile, csrFid: csr?.id, clusters } },
      {
        summary: `Add the certificate ${name}`,
        target: { id: null, name },
        risk: trust ? 'disruptive' : 'reversible',
        facts: {
          'Issued to': parsed.subject,
          Expires: parsed.validTo,
          'SHA-256': parsed.fingerprint256,
          Clusters: cluster.map((one) => one.name).join(', ') || undefined,
        },
        warnings: present([
          Date.parse(parsed.validTo) < clock.now() && 'It has already expired.',
          trust && 'The clusters will trust it, and whatever it signs.',
        ]),
        outcome(reply) {
          failOnClusters(reply?.clusterErrors);
          const certificateId = reply?.certificate?.certificateId;
          if (!certificateId)
            throw new RsctlError('outcome-unknown', 'The console named no new certificate.');
          return { data: { certificateId } };
        },
      },
    );
  },
});

const edit = defineAction<Certificate>()({
  summary: 'Rename a certificate, or change which clusters have it',
  examples: ['certificate edit web --description "The web console" --yes'],
  targets: 'one',
  risk: 'disruptive',
  access: 'certificatesManage',
  inputs: {
    name: { type: 'text', help: 'A new name' },
    description: { type: 'text', help: 'What it is for' },
    addCluster: { type: 'reference', to: clusterNoun, many: true, help: 'Copy it to this cluster' },
    trust: { type: 'boolean', negatable: true, goesWith: 'addCluster', help: 'Have those clusters trust it' },
    removeCluster: { type: 'reference', to: clusterNoun, many: true, help: 'Take it from this cluster' },
  },
  plan(_, old, inputs) {
    requireSome(inputs);
    const {
      name = old.name,
      description = old.description,
      addCluster = [],
      removeCluster = [],
      trust,
    } = inputs;
    const trustOf = ({ clusters }: Certificate) =>
      new Map(present(clusters).map((one) => [one.clusterUuid, one.isTrusted]));
    // The mutation replaces the clusters, so it names those that stay.
    const next = trustOf(old);
    for (const { id } of addCluster) next.set(id, trust ?? next.get(id) ?? false);
    for (const { id } of removeCluster) next.delete(id);
    const clusters = [...next].map(([clusterUuid, isTrusted]) => ({ clusterUuid, isTrusted }));
    const isAsAsked = (now: Certificate) =>
      now.certificateId === old.certificateId &&
      now.name === name &&
      now.description === description &&
      isDeepStrictEqual(trustOf(now), next);
    if (isAsAsked(old)) return { unchanged: `${old.name} is like that already.` };
    return change(
      updateCertificate,
      { input: { certificateId: old.certificateId, name, description, clusters } },
      {
        summary: `Change the certificate ${old.name}`,
        facts: {
          'New name': inputs.name,
          Description: inputs.description,
          'Copied to': namesOf(addCluster).join(', ') || undefined,
          'Taken from': namesOf(removeCluster).join(', ') || undefined,
        },
        warnings: trust ? ['The clusters will trust it, and whatever it signs.'] : [],
        outcome(reply) {
          failOnClusters(reply.clusterErrors);
          return {};
        },
        verify: {
          shows: async ({ api }) => (await api.all(certificates, { input: {} })).some(isAsAsked),
          lookWith: 'certificate list',
        },
      },
    );
  },
});

const remove = defineAction<Certificate>()({
  summary: 'Delete a certificate from the console and its clusters',
  examples: ['certificate delete old-ldap --yes'],
  risk: 'destructive',
  access: 'certificatesManage',
  plan(_, certificate) {
    const { certificateId, name, hasKey } = certificate;
    const uses = usesOf(certificate).join(', ');
    return change(
      deleteCertificate,
      { input: { certificateId } },
      {
        summary: `Delete the certificate ${name}`,
        risk: hasKey === false ? 'disruptive' : 'destructive',
        facts: {
          'Issued to': certificate.issuedTo,
          Clusters: clustersOf(certificate).join(', ') || undefined,
        },
        warnings: present([
          uses !== '' && `It is in use: ${uses}.`,
          hasKey && 'Its private key goes with it.',
        ]),
        outcome(reply) {
          failOnClusters(reply?.clusterErrors);
          return {};
        },
        verify: {
          shows: async ({ api }) =>
            !(await api.all(certificates, { input: {} })).some((one) => one.certificateId === certificateId),
          lookWith: 'certificate list',
        },
      },
    );
  },
});

export default defineResource<Certificate>()({
  name: 'certificate',
  room: 'settings',
  summary: 'Certificates, the first to expire on top',
  examples: [
    'certificate list',
    'certificate list --status expiring-soon,expired',
    'certificate get web',
    'certificate add "Acme CA" --file ca.pem --yes',
  ],
  access: 'certificates',
  route: 'settings/security/certificates',
  isId: (text) => /^(\d+|[\da-f-]{36})$/i.test(text),
  filters: {
    name: { type: 'text', help: 'Only those whose name contains this' },
    status: { type: 'choice', of: status, many: true, help: 'Only with this status' },
  },
  sorts: { name: 'SORT_BY_NAME', expiresAt: 'SORT_BY_EXPIRATION_DATE' },
  list: ({ api }, { filters, sortBy = 'SORT_BY_EXPIRATION_DATE', sortOrder = 'ASC' }) =>
    api.pages(certificates, {
      input: { searchText: filters.name, statuses: filters.status },
      sortBy,
      sortOrder,
    }),
  fields: {
    id: (one) => one.certificateId,
    name: (one) => one.name,
    status: { kind: 'enum', of: status, value: (one) => one.status },
    expiresAt: { kind: 'time', value: (one) => one.expiringAt },
    issuedTo: (one) => one.issuedTo,
    issuedBy: (one) => one.issuedBy,
    issuedAt: { kind: 'time', value: (one) => one.issuedOn },
    description: (one) => one.description || null,
    hasKey: { kind: 'boolean', value: (one) => one.hasKey },
    isAuthority: { kind: 'boolean', value: (one) => one.isCa },
    clusters: { kind: 'list', value: clustersOf },
    uses: { kind: 'list', value: usesOf, show: (one) => usesOf(one, inWords).join(', ') || undefined },
    sha256: { label: 'SHA-256', value: (one) => one.sha256Fingerprint },
  },
  columns: ['name', 'status', 'expiresAt', 'issuedTo'],
  actions: { add, edit, delete: remove },
});
