import { usageError } from '#core/base/errors';
import { freePath, writeSecretFile } from '#core/engine/read/secret-file';
import { change, defineAction, defineEnum, defineResource, defineUntargetedAction } from '#core/model';
import { mutation, opaque, pagedQuery, str, type NodeOf } from '#core/model';
import { createdId, given } from './people/shared';

const requests = pagedQuery(
  'certificateSigningRequests',
  {},
  {
    csrFid: str,
    name: str,
    hostnames: [str],
    organization: str,
    keyType: str,
    keyStrength: str,
    createdAt: str,
    creatorEmail: str,
    csr: str,
  },
);
const generateCsr = mutation(
  'generateCsr',
  {
    name: 'String!',
    hostnames: '[String!]!',
    organization: 'String',
    organizationUnit: 'String',
    country: 'String',
    state: 'String',
    city: 'String',
    email: 'String',
    keyGenerationParams: 'KeyGenerationParamsInput',
  },
  { csrFid: str, csr: str },
);
const deleteCsr = mutation('deleteCsr', { input: 'DeleteCsrInput!' }, opaque);

type Request = NodeOf<typeof requests>;

const key = defineEnum('kind of key', { RSA_2048: {}, RSA_4096: {}, EC_384: {} });
const KEYS = {
  RSA_2048: { keyType: 'rsa', keyStrength: '2048' },
  RSA_4096: { keyType: 'rsa', keyStrength: '4096' },
  EC_384: { keyType: 'ec', keyStrength: 'secp384r1' },
};

const create = defineUntargetedAction({
  summary: 'Have the console make a key, and a request to sign it',
  examples: ['csr create portal --hostname portal.acme.example --file portal.csr'],
  risk: 'reversible',
  access: 'certificatesAdd',
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    hostname: { type: 'text', many: true, required: true, help: 'A name that the certificate is for' },
    file: { type: 'text', help: 'A new file for the request, as PEM' },
    key: { type: 'choice', label: 'Key type', of: key, help: 'The kind of key' },
    organization: { type: 'text', help: 'The organization' },
    unit: { type: 'text', help: 'Its department' },
    country: { type: 'text', help: 'Two letters, such as DE' },
    state: { type: 'text', label: 'State or province', help: 'The state or province' },
    city: { type: 'text', help: 'The city' },
    email: { type: 'text', help: 'Whom to write to' },
  },
  async plan(session, { name, hostname, file, key, organization, unit, country, state, city, email }) {
    if (country !== undefined && !/^[a-z]{2}$/i.test(country))
      throw usageError('--country takes two letters, such as DE.');
    const path = file === undefined ? undefined : await freePath(session, file);
    const subject = {
      organization,
      organizationUnit: unit,
      country: country?.toUpperCase(),
      state,
      city,
      email,
    };
    return change(
      generateCsr,
      { name, hostnames: hostname, ...subject, keyGenerationParams: key && KEYS[key] },
      {
        summary: `Create the signing request ${name}`,
        target: { id: null, name },
        facts: { Hostnames: hostname.join(', '), File: path },
        async outcome(reply) {
          const id = createdId(reply.csrFid);
          if (path) await writeSecretFile(path, given(reply.csr, 'the request'));
          return {
            message: `Once it is signed: rsctl certificate add NAME --file FILE --csr ${id}`,
            data: { id },
          };
        },
        verify: {
          shows: async ({ api }, { csrFid }) =>
            (await api.all(requests, {})).some((one) => one.csrFid === csrFid),
          lookWith: 'csr list',
        },
      },
    );
  },
});

const remove = defineAction<Request>()({
  summary: 'Delete signing requests',
  examples: ['csr delete web-renewal --yes'],
  risk: 'destructive',
  access: 'certificatesManage',
  plan: (_, { csrFid, name }) =>
    change(
      deleteCsr,
      { input: { csrFids: [csrFid] } },
      {
        summary: `Delete the signing request ${name}`,
        warnings: ['A certificate that was signed from it can no longer be added.'],
        verify: {
          shows: async ({ api }) => !(await api.all(requests, {})).some((one) => one.csrFid === csrFid),
          lookWith: 'csr list',
        },
      },
    ),
});

export default defineResource<Request>()({
  name: 'csr',
  title: 'Signing requests',
  room: 'settings',
  summary: 'Requests for certificates whose keys stay in the console',
  examples: ['csr list', 'csr get web-renewal'],
  access: 'certificates',
  route: 'settings/security/csrs',
  list: ({ api }) => api.pages(requests, {}),
  fields: {
    id: (one) => one.csrFid,
    name: (one) => one.name,
    hostnames: { kind: 'list', value: (one) => one.hostnames },
    organization: (one) => one.organization || null,
    keyType: (one) => one.keyType,
    keyStrength: (one) => one.keyStrength,
    createdAt: { kind: 'time', value: (one) => one.createdAt },
    createdBy: (one) => one.creatorEmail,
    pem: { label: 'PEM', value: (one) => one.csr },
  },
  columns: ['name', 'hostnames', 'createdAt', 'createdBy'],
  actions: { create, delete: remove },
});
