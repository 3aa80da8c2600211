import { X509Certificate } from 'node:crypto';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus } from '#core/engine/jobs/request-status';
import {
  bool,
  change,
  defineAction,
  defineList,
  mutation,
  query,
  str,
  type Data,
  type Session,
} from '#core/model';
import { networkChange } from './network';
import { certificateOf, ipmiOf } from './network-read';
import { needsOne, oneClusterInput, showing, type ClusterRef } from './shared';

const shape = { certId: str, name: str, expiration: str, hasKey: bool, usedBy: str };
const all = query('clusterCertificates', { input: 'QueryCertificatesInput!' }, { data: [shape] });
const add = mutation('addClusterCertificate', { input: 'AddClusterCertificateInput!' }, { certId: str });
const serve = mutation('setWebSignedCertificate', { input: 'SetWebSignedCertificateInput!' }, requestStatus);
const modifyIpmi = mutation('modifyIpmi', { input: 'ModifyIpmiInput!' }, { isAvailable: bool });

const readAll = async ({ api }: Session, clusterUuid: ClusterRef['id']) =>
  present((await api.send(all, { input: { clusterUuid, includeExpired: true } }))?.data);

export const certificates = defineList<Data<typeof shape>>()({
  summary: 'The certificates that a cluster holds',
  examples: ['cluster certificates london-01'],
  access: 'clusters',
  filters: oneClusterInput,
  list: (session, { filters }) => readAll(session, filters.cluster.id),
  fields: {
    id: (row) => row.certId,
    name: (row) => row.name,
    hasKey: { kind: 'boolean', value: (row) => row.hasKey },
    expiresAt: { kind: 'time', value: (row) => row.expiration },
    usedBy: (row) => row.usedBy || null,
  },
  columns: ['name', 'hasKey', 'expiresAt', 'usedBy', 'id'],
});

export const addCertificate = defineAction<ClusterRef>()({
  ...networkChange,
  risk: 'reversible',
  summary: 'Put a certificate on a cluster',
  examples: ['cluster add-certificate london-01 --name web-2040 --file ca.pem'],
  inputs: {
    name: { type: 'text', required: true, help: 'What to call it' },
    file: { type: 'file', required: true, help: 'The certificate and its chain, as PEM' },
    keyFile: { type: 'secret', help: 'Its private key, which a web certificate needs' },
  },
  plan(_, { id, name: cluster }, { name, file: pemFile, keyFile: privateKey }) {
    if (pemFile.includes('PRIVATE KEY'))
      throw usageError('--file holds a private key.', 'Give the key apart, with --key-file.');
    let subject: string;
    try {
      subject = new X509Certificate(pemFile).subject.replaceAll('\n', ', ');
    } catch {
      throw usageError('--file is not a certificate in PEM form.');
    }
    return change(
      add,
      { input: { clusterUuid: id, certImportRequest: { name, pemFile, privateKey } } },
      {
        summary: `Add the certificate ${name} to ${cluster}`,
        facts: { Subject: subject },
        outcome: ({ certId }) => ({ data: { certificateId: certId ?? null } }),
        verify: {
          shows: async (after, { certId }) => (await readAll(after, id)).some((one) => one.certId === certId),
          lookWith: `cluster certificates ${id}`,
        },
      },
    );
  },
});

export const setCertificate = defineAction<ClusterRef>()({
  ...networkChange,
  summary: "Choose the certificate of a cluster's web server",
  examples: ['cluster set-certificate london-01 --certificate wildcard --yes --wait'],
  startsJob: true,
  inputs: {
    certificate: {
      type: 'text',
      required: true,
      help: "The name or id of one of the cluster's certificates",
    },
  },
  async plan(session, { id, name }, { certificate }) {
    const [one, other] = (await readAll(session, id)).filter((held) =>
      [held.certId, held.name].includes(certificate),
    );
    if (!one || other)
      throw usageError(
        `${name} has ${one ? 'more than one' : 'no'} certificate "${certificate}".`,
        `See their ids with: rsctl cluster certificates ${id}`,
      );
    if (!one.hasKey) throw usageError(`${name} lacks the private key of ${one.name}.`);
    if (Date.parse(one.expiration ?? '') < session.clock.now()) throw usageError(`${one.name} has expired.`);
    const old = (await session.api.send(certificateOf, { input: { id } }))?.cert;
    if (old?.certId === one.certId) return { unchanged: 'It serves this certificate already.' };
    return change(
      serve,
      { input: { id, certificatePayload: { certificateId: one.certId } } },
      {
        summary: `Serve ${one.name} from ${name}`,
        facts: { Replaces: old?.name },
        warnings: ['Clients that do not trust it can no longer connect.'],
        outcome: (reply) => ({ job: jobHandle('cluster', 'certificate', id, acceptedRequestId(reply)) }),
      },
    );
  },
});

export const setIpmi = defineAction<ClusterRef>()({
  ...networkChange,
  summary: "Change remote access to the nodes' hardware",
  examples: ['cluster set-ipmi london-01 --kvm --password-file password.txt --yes'],
  inputs: {
    https: { type: 'boolean', negatable: true, help: 'Allow the web interface' },
    kvm: { type: 'boolean', negatable: true, help: 'Allow the remote console' },
    passwordFile: { type: 'secret', help: 'A file with a new IPMI password' },
  },
  async plan(session, { id, name }, { https, kvm, passwordFile: password }) {
    needsOne({ https, kvm, passwordFile: password });
    const read = ({ api }: Session) => api.send(ipmiOf, { input: { id } });
    const old = await read(session);
    if (!old?.isAvailable) throw usageError(`${name} has no IPMI.`);
    const access = { https: https ?? old.access?.https, iKvm: kvm ?? old.access?.iKvm };
    const isAsAsked = (now: typeof old | null) =>
      now?.access?.https === access.https && now?.access?.iKvm === access.iKvm;
    if (isAsAsked(old) && !password) return { unchanged: 'IPMI is already set so.' };
    return change(
      modifyIpmi,
      { input: { id, updateProperties: { access, password } } },
      {
        summary: `Change the IPMI settings of ${name}`,
        facts: {
          HTTPS: access.https ? 'on' : 'off',
          iKVM: access.iKvm ? 'on' : 'off',
          Password: password && 'replaced',
        },
        verify: showing(read, isAsAsked, `cluster network ${id}`),
      },
    );
  },
});
