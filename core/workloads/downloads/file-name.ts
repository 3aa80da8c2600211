import { extname } from 'node:path';

/** Leaves room under the usual limit of 255 bytes. */
const MAX_NAME_BYTES = 200;
const MAX_EXTENSION_LENGTH = 16;
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])\s*(\.|$)/i;

/** A name from the console, made into that of an ordinary file in one folder, on any system. */
export function safeFileName(given: string | null | undefined): string {
  const last = (given ?? '').split(/[/\\]/).findLast(Boolean) ?? '';
  const plain = last.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"|?*]/gu, '_').replace(/^[\s.-]+/, '');
  const extension = extname(plain).length > MAX_EXTENSION_LENGTH ? '' : extname(plain);
  const stem = Array.from(plain.slice(0, plain.length - extension.length)).slice(0, MAX_NAME_BYTES);
  while (Buffer.byteLength(stem.join('') + extension) > MAX_NAME_BYTES) stem.pop();
  const name = (stem.join('') + extension).replace(/[\s.]+$/, '');
  return DEVICE.test(name) ? `_${name}` : name || 'download';
}

/** The file's name in a Content-Disposition header. */
export function nameInDisposition(header = ''): string | undefined {
  const encoded = /filename\*\s*=\s*utf-8'[^']*'([^;\s]+)/i.exec(header)?.[1];
  try {
    if (encoded) return decodeURIComponent(encoded);
  } catch {
    // The plain form may still be good.
  }
  const [, quoted, bare] = /filename\s*=\s*(?:"([^"]*)"|([^;\s]+))/i.exec(header) ?? [];
  return quoted ?? bare;
}
