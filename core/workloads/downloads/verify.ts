import { STATUS_CODES } from 'node:http';
import { extname } from 'node:path';
import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { parseJson } from '#core/base/json';
import type { FileReply } from './fetch';

/** How much of each end of a download is looked at. A zip's last record lies within this. */
export const SAMPLE_BYTES = 66 * 1024;

export interface Received {
  name: string;
  headers: FileReply['headers'];
  size: number;
  start: Buffer;
  end: Buffer;
}

/** A recovered file may hold anything, but one of these is never markup or JSON. */
const NEVER_MARKUP = /^\.(csv|tsv|pdf|zip|gz|tgz|tar|7z|xlsx|docx|pptx|pst|bak|trn|vmdk|vhdx?)$/;
const PROLOG = /^(?:\s|<\?[^>]*>|<!--[^]*?-->)*/;
const PAGE = /^<(!doctype\s+html|html|head|body|script|meta|form|title)\b/i;
const SIGN_IN = /type=["']?password|SAMLRequest|<title>[^<]*(sign|log)[ -]?(in|on)\b/i;
const XML_ERROR = /^<(\w+:)?(Errors?|ErrorResponse|Fault)[\s>]/i;
const ERROR_KEY = /^(error.*|message|detail|fault)$/i;
const BESIDE_ERROR = /^(code|status.*|success|data|type|title|path|uri|timestamp|cause|(trace|request).*)$/i;

const FORMATS = [
  { opening: 'PK\x03\x04', closing: 'PK\x05\x06' },
  { opening: '%PDF-', closing: '%%EOF' },
];

function isJsonError(value: Record<string, unknown>): boolean {
  const rest = Object.keys(value).filter((key) => !BESIDE_ERROR.test(key));
  return rest.every((key) => ERROR_KEY.test(key)) && rest.some((key) => value[key]);
}

/** Such as `502 Bad Gateway`. */
const isStatusLine = (text: string) =>
  Object.entries(STATUS_CODES).some(
    ([code, words]) =>
      Number(code) >= 400 && new RegExp(`^(error\\W+)?(${code}\\W+)?${words}\\W*$`, 'i').test(text),
  );

/** What came in the file's place, if anything did. */
function standIn({ name, headers, size, start }: Received): string | undefined {
  if (size === 0) return 'An empty reply';
  const extension = extname(name).toLowerCase();
  const type = headers['content-type'] ?? '';
  const isStrict = NEVER_MARKUP.test(extension);
  // Storage and the console mark a file so; a gateway's own answer has no such mark.
  if (!isStrict && /^attachment/i.test(headers['content-disposition'] ?? '')) return undefined;

  const text = start.toString().trimStart();
  const markup = text.replace(PROLOG, '');
  if (isStrict && text === '' && size === start.length) return 'An empty reply';
  if (XML_ERROR.test(markup) || (isStrict && text.startsWith('<?xml'))) return 'An error in XML';
  if (PAGE.test(markup) || (/^text\/html/i.test(type) && text.startsWith('<')))
    return /^\.x?html?$/.test(extension) && !SIGN_IN.test(text) ? undefined : 'A web page';
  const json = size === start.length ? parseJson(text) : undefined;
  if (isRecord(json) && (isStrict || isJsonError(json))) return 'An error in JSON';
  if (isStatusLine(text)) return 'An error';
  const isBinary = isStrict && !/^\.[ct]sv$/.test(extension);
  return isBinary && /^text\//i.test(type) && /^[\s -~]{1,1024}$/.test(text) && !text.startsWith('%PDF-')
    ? 'A message'
    : undefined;
}

/** Throws unless what was received is the file, and all of it. */
export function assertIsFile(received: Received): void {
  const { headers, size, start, end } = received;
  const other = standIn(received);
  if (other) {
    throw new RsctlError('failed', `${other} came instead of the file.`, {
      hint: 'The link may have expired, or a proxy or a sign-in page may be in the way.',
    });
  }
  // With its length stated, a damaged archive is what was backed up, and its owner may still want it.
  if (headers['content-length']) return;
  const format = FORMATS.find(({ opening }) => start.subarray(0, opening.length).toString() === opening);
  if (format && !end.includes(format.closing))
    throw new RsctlError('unreachable', `The download broke off after ${size} bytes.`);
  if (!format && !/chunked/i.test(headers['transfer-encoding'] ?? '')) {
    throw new RsctlError('unreachable', 'The reply did not mark its end, so the file may be cut short.', {
      hint: 'A proxy may be removing its length.',
    });
  }
}
