import { isRecord } from '#core/base/collections';

export const MASK = '[masked]';
const SECRET_KEY =
  /secret|password|pwd$|passphrase|token$|private_?key|api_?key|authorization|cookie|community_?string|code_verifier|saml_response|challenge_resp/i;
const JWT = /\beyJ[\w-]{5,}\.[\w-]{5,}\.[\w-]*/g;
/** Masking anything shorter would shred ordinary words. */
const SHORTEST_SECRET = 4;

/** Keys that elsewhere are no secret: an NTP server's `key`, and the `url` of a webhook whose address may be its credential. */
function nameWithin(parent: string, record: Record<string, unknown>, name: string) {
  const isNtpKey = parent === 'symmetricKey' && name === 'key';
  const isCredential =
    name === 'url' &&
    (record.authType === 'URL' || ('authType' in record && String(record.url).includes('?')));
  return isNtpKey || isCredential ? 'secret' : name;
}

/** Remembers the secrets that a session has handled, so that none is shown even where a server echoes it. */
export class Secrets {
  private readonly known = new Set<string>();

  add(secret: string | undefined): void {
    if (!secret || secret.length < SHORTEST_SECRET) return;
    for (const form of [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]) {
      this.known.add(form);
    }
  }

  /** The password and the query of an address often work as credentials. */
  addFromUrl(url: string | undefined): void {
    this.add(url?.match(/^\w+:\/\/[^/?#:]*:([^/?#]*)@/)?.[1]);
    this.add(url?.match(/\?([^#]*)/)?.[1]);
  }

  maskText(text: string): string {
    let masked = text;
    for (const secret of this.known) masked = masked.replaceAll(secret, MASK);
    return masked.replace(JWT, MASK);
  }

  /** Remembers every string that stands under a key named like a secret. */
  learn(value: unknown, key = ''): void {
    if (typeof value === 'string' && SECRET_KEY.test(key)) this.add(value);
    else if (Array.isArray(value)) for (const element of value) this.learn(element, key);
    else if (isRecord(value))
      for (const [name, inner] of Object.entries(value)) this.learn(inner, nameWithin(key, value, name));
  }

  /** A copy that is safe to show. */
  mask(value: unknown, key = ''): unknown {
    if (typeof value === 'string') return SECRET_KEY.test(key) && value ? MASK : this.maskText(value);
    if (Array.isArray(value)) return value.map((element) => this.mask(element, key));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, this.mask(inner, nameWithin(key, value, name))]),
    );
  }
}
