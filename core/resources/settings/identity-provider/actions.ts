import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  asSent,
  change,
  defineAction,
  defineEnum,
  defineUntargetedAction,
  mutation,
  noun,
  opaque,
  str,
} from '#core/model';
import type { Session } from '#core/model';
import { createdId, given, requireSome } from '../people/shared';
import { claimOf, readProviders, type Provider } from './read';

const addProvider = mutation('addIdentityProvider', { input: 'AddIdentityProviderInput!' }, { id: str });
const modifyProvider = mutation('modifyIdentityProvider', { input: 'ModifyIdentityProviderInput!' }, opaque);
const deleteProvider = mutation(
  'deleteIdentityProviderById',
  { input: 'DeleteIdentityProviderByIdInput!' },
  opaque,
);
const setSsoCertificate = mutation('setSsoCertificate', { input: 'SetSsoCertificateInput!' }, opaque);

const access = 'authDomains';
const WAY_BACK = 'Make sure that a local administrator can still sign in.';
const metadata = { type: 'file', help: "The provider's SAML metadata, as XML" } as const;
const reauthenticate = {
  type: 'boolean',
  negatable: true,
  help: 'Have it ask for credentials at every sign-in',
} as const;

const claims = {
  emailClaim: { type: 'text', help: "The SAML attribute with a user's email address" },
  groupClaim: { type: 'text', help: "The SAML attribute with a user's groups" },
} as const;

type Claims = Partial<Record<keyof typeof claims, string>>;

/** The list is taken to replace the old one, so it restates the claims that are not named. */
function claimsAfter(old: Provider['idpClaimAttributes'], { emailClaim, groupClaim }: Claims) {
  const asked = Object.entries({ EMAIL: emailClaim, GROUPS: groupClaim }).flatMap(([attributeType, name]) =>
    name === undefined ? [] : [{ attributeType, name }],
  );
  if (asked.length === 0) return undefined;
  if (asked.some(({ name }) => !name.trim())) throw usageError('A claim needs a name.');
  const kept = present(given(old, 'its claims')).filter(
    (one) => !asked.some(({ attributeType }) => attributeType === one.attributeType),
  );
  return asSent([...kept, ...asked]);
}

const hasClaims = (now: Provider, { emailClaim, groupClaim }: Claims) =>
  (emailClaim === undefined || claimOf(now, 'EMAIL') === emailClaim) &&
  (groupClaim === undefined || claimOf(now, 'GROUPS') === groupClaim);
const claimFacts = ({ emailClaim, groupClaim }: Claims) => ({
  'Email claim': emailClaim,
  'Group claim': groupClaim,
});

const parsed = async ({ clock }: Session, xml: string) =>
  (await import('./metadata')).readMetadata(xml, clock.now());
const showing = ({ id }: Provider, check: (now: Provider | undefined) => boolean) => ({
  shows: async (after: Session) => check((await readProviders(after)).find((one) => one.id === id)),
  lookWith: 'identity-provider list',
});

const add = defineUntargetedAction({
  summary: 'Add a provider on trial, from its SAML metadata',
  examples: ['identity-provider add acme-entra --metadata idp.xml --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    metadata: { ...metadata, required: true },
    reauthenticate,
    ...claims,
  },
  async plan(session, { name, metadata, reauthenticate, ...named }) {
    const { values, facts, warnings } = await parsed(session, metadata);
    const rival = (await readProviders(session)).find(
      (one) => one.name === name || one.entityId === values.entityId,
    );
    if (rival) throw usageError(`The provider ${rival.name} has that name or entity id already.`);
    return change(
      addProvider,
      {
        input: {
          name,
          ...values,
          isTemp: true,
          isForceAuthnEnabled: reauthenticate,
          idpClaimAttributes: claimsAfter([], named),
        },
      },
      {
        summary: `Add the identity provider ${name} on trial`,
        target: { id: null, name },
        facts: { ...facts, ...claimFacts(named) },
        warnings,
        outcome(reply) {
          const id = createdId(reply.id);
          return { message: `Added on trial. Next: rsctl identity-provider test ${id}`, data: { id } };
        },
        verify: {
          shows: async (after, { id }) =>
            (await readProviders(after)).some((one) => one.id === id && hasClaims(one, named)),
          lookWith: 'identity-provider list',
        },
      },
    );
  },
});

const makeDefault = defineAction<Provider>()({
  summary: 'Send single sign-on to a provider that has been tested',
  examples: [
    'identity-provider add acme-entra --metadata idp.xml --yes && rsctl identity-provider make-default acme-entra --tested --yes',
  ],
  targets: 'one',
  risk: 'destructive',
  access,
  inputs: { tested: { type: 'boolean', help: 'A test sign-in through it has worked' } },
  plan(_, provider, { tested }) {
    if (provider.isDefault) return { unchanged: `${provider.name} is the default already.` };
    if (!tested && !provider.activeUserCount)
      throw usageError(
        `Nobody is signed in through ${provider.name}, so it may not work.`,
        `Try it with: rsctl identity-provider test ${provider.id}. Then give --tested.`,
      );
    return change(
      modifyProvider,
      { input: { idpId: provider.id, isDefault: true } },
      {
        summary: `Make ${provider.name} the default identity provider`,
        facts: { 'Signs in at': provider.signInUrl },
        warnings: [`If it does not work, SSO users are locked out. ${WAY_BACK}`],
        verify: showing(provider, (now) => now?.isDefault === true),
      },
    );
  },
});

const edit = defineAction<Provider>()({
  summary: 'Rename a provider, renew its metadata or name its claims',
  examples: ['identity-provider edit acme-okta --can-start-sign-in --yes'],
  targets: 'one',
  risk: 'destructive',
  access,
  inputs: {
    name: { type: 'text', help: 'A new name' },
    metadata,
    canStartSignIn: { type: 'boolean', negatable: true, help: 'Accept sign-ins that begin at the provider' },
    reauthenticate,
    ...claims,
  },
  async plan(session, provider, { name, metadata, canStartSignIn, reauthenticate, emailClaim, groupClaim }) {
    const named = { emailClaim, groupClaim };
    requireSome({ name, metadata, canStartSignIn, reauthenticate, ...named });
    const idpClaimAttributes = claimsAfter(provider.idpClaimAttributes, named);
    const fresh = metadata === undefined ? undefined : await parsed(session, metadata);
    const asked = {
      name,
      allowIdpInitiatedSso: canStartSignIn,
      isForceAuthnEnabled: reauthenticate,
      ...fresh?.values,
    };
    // The console may give the certificate back with armour and line breaks.
    const plain = (value: unknown) => String(value).replace(/-----[A-Z ]+-----|\s/g, '');
    const keys = (Object.keys(asked) as (keyof typeof asked)[]).filter((key) => asked[key] !== undefined);
    return change(
      modifyProvider,
      { input: { idpId: provider.id, ...asked, idpClaimAttributes } },
      {
        summary: `Change the identity provider ${provider.name}`,
        risk: fresh || idpClaimAttributes ? 'destructive' : 'disruptive',
        facts: {
          'New name': name,
          'Can start sign-in': canStartSignIn?.toString(),
          Reauthenticates: reauthenticate?.toString(),
          ...fresh?.facts,
          ...claimFacts(named),
        },
        warnings: present([
          ...(fresh?.warnings ?? []),
          !!(fresh ?? idpClaimAttributes) && `This takes effect at once, untested. ${WAY_BACK}`,
        ]),
        verify: showing(
          provider,
          (now) =>
            !!now && hasClaims(now, named) && keys.every((key) => plain(now[key]) === plain(asked[key])),
        ),
      },
    );
  },
});

const remove = defineAction<Provider>()({
  summary: 'Remove a provider',
  examples: ['identity-provider remove acme-okta --yes'],
  targets: 'one',
  risk: 'destructive',
  access,
  plan: (_, provider) =>
    change(
      deleteProvider,
      { input: { idpId: provider.id } },
      {
        summary: `Remove the identity provider ${provider.name}`,
        facts: {
          'Signed in now': provider.activeUserCount?.toString(),
          Groups: provider.authorizedGroupsCount?.toString(),
        },
        warnings: present([
          !!provider.isDefault && 'It is the default.',
          `Its users are locked out. ${WAY_BACK}`,
        ]),
        verify: showing(provider, (now) => !now),
      },
    ),
});

const use = defineEnum('use of a certificate', { SIGNING: {}, ENCRYPTION: {} }, 'SsoCertificateType');

const setCertificate = defineUntargetedAction({
  summary: "Choose the console's own certificate for SAML",
  examples: ['identity-provider set-certificate --certificate web --use signing --yes'],
  risk: 'destructive',
  access,
  inputs: {
    certificate: {
      type: 'reference',
      to: noun<{ hasKey?: boolean | null; status?: string | null; certificateFid?: string | null }>(
        'certificate',
      ),
      required: true,
      help: 'One that has its private key',
    },
    use: { type: 'choice', of: use, required: true, help: 'What it is for' },
  },
  plan(_, { certificate: { id, name, row }, use }) {
    if (!row.hasKey) throw usageError(`${name} has no private key.`);
    if (row.status === 'EXPIRED') throw usageError(`${name} has expired.`);
    if (!/^\d+$/.test(id)) throw usageError(`${name} belongs to a cluster, not to the console.`);
    const certificateFid = given(row.certificateFid, `the id of ${name}`);
    return change(
      setSsoCertificate,
      { input: { certificateId: Number(id), certificateFid, certificateType: use } },
      {
        summary: `Use ${name} for SAML ${use.toLowerCase()}`,
        target: { id, name },
        warnings: [`SSO fails until every provider has this certificate. ${WAY_BACK}`],
      },
    );
  },
});

export const actions = { add, 'make-default': makeDefault, edit, 'set-certificate': setCertificate, remove };
