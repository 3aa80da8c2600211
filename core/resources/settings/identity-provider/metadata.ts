import { X509Certificate } from 'node:crypto';
import { messageOf, usageError } from '#core/base/errors';

const SAML = 'urn:oasis:names:tc:SAML:2.0:metadata';
const SIGNATURE = 'http://www.w3.org/2000/09/xmldsig#';
const MAX_CHARACTERS = 512 * 1024;
const MAX_TAGS = 5000;

const bad = (why: string) =>
  usageError(
    `The metadata ${why}.`,
    'Download the SAML metadata of one application from your identity provider.',
  );

async function parse(xml: string) {
  if (xml.length > MAX_CHARACTERS || xml.split('<').length > MAX_TAGS) throw bad('is too large');
  if (/<!(DOCTYPE|ENTITY)/i.test(xml)) throw bad('has a document type, which SAML does not allow');
  const { DOMParser, onWarningStopParsing } = await import('@xmldom/xmldom');
  try {
    return new DOMParser({ onError: onWarningStopParsing }).parseFromString(xml.trim(), 'text/xml');
  } catch (error) {
    throw bad(`is not XML: ${messageOf(error).slice(0, 120)}`);
  }
}

function certificateOf(base64: string | null) {
  try {
    return new X509Certificate(Buffer.from(base64 ?? '', 'base64'));
  } catch {
    throw bad('has a certificate that cannot be read');
  }
}

/** What the console needs of an identity provider's SAML metadata, and what a person should check. */
export async function readMetadata(xml: string, now: number) {
  const providers = [...(await parse(xml)).getElementsByTagNameNS(SAML, 'EntityDescriptor')].flatMap(
    (entity) =>
      [...entity.getElementsByTagNameNS(SAML, 'IDPSSODescriptor')].map((role) => ({ entity, role })),
  );
  const [provider] = providers;
  if (!provider || providers.length > 1)
    throw bad(`describes ${providers.length} identity providers, not one`);
  const entityId = provider.entity.getAttribute('entityID');
  if (!entityId) throw bad('has no entity id');

  const services = [...provider.role.getElementsByTagNameNS(SAML, 'SingleSignOnService')];
  const bound = (binding: string) => services.find((one) => one.getAttribute('Binding')?.endsWith(binding));
  const signInUrl = (bound(':HTTP-Redirect') ?? bound(':HTTP-POST'))?.getAttribute('Location') ?? '';
  if (!URL.canParse(signInUrl) || new URL(signInUrl).protocol !== 'https:')
    throw bad('has no HTTPS sign-in address');

  const certificates = [...provider.role.getElementsByTagNameNS(SAML, 'KeyDescriptor')]
    .filter((key) => key.getAttribute('use') !== 'encryption')
    .flatMap((key) => [...key.getElementsByTagNameNS(SIGNATURE, 'X509Certificate')].slice(0, 1))
    .map((element) => certificateOf(element.textContent));
  if (certificates.length === 0) throw bad('has no signing certificate');
  const [certificate, other] = certificates.filter(({ validTo }) => Date.parse(validTo) > now);
  if (!certificate) throw bad('has only signing certificates that have expired');
  return {
    values: { entityId, signInUrl, signingCertificate: certificate.raw.toString('base64') },
    facts: {
      'Entity ID': entityId,
      'Signs in at': signInUrl,
      'Certificate expires': certificate.validTo,
      'SHA-256': certificate.fingerprint256,
    },
    warnings: other ? ['It has several signing certificates, and the console takes only the first.'] : [],
  };
}
