import { RsctlError, usageError } from '#core/base/errors';
import { countOf, plainText } from '#core/base/text';
import { defineEnum } from '#core/model';

export const indicatorKind = defineEnum(
  'indicator kind',
  {
    IOC_HASH: { label: 'Hash' },
    IOC_FILE_PATTERN: { label: 'File pattern' },
    IOC_YARA: { label: 'YARA' },
  },
  'IndicatorOfCompromiseKind',
);

export interface Indicator {
  iocKind: 'IOC_HASH' | 'IOC_FILE_PATTERN' | 'IOC_YARA';
  iocValue: string;
}

const HASH_LENGTHS: Record<string, number> = { md5: 32, sha1: 40, sha256: 64 };
const MOST_LINES = 250_000;
const LONGEST_LINE = 65_536;
const MOST_BAD_LINES = 10;
const NOT_A_HASH = 'A hash is 32 (MD5), 40 (SHA-1) or 64 (SHA-256) hexadecimal digits.';
const HEADING = /^(file[ _-]?)?(hash(es)?|md5|sha-?(1|256)|ioc|indicator|algorithm|value)$/i;

/** In lower case, without a prefix such as `sha256:`. A prefix must agree with the length. */
function hashIn(text: string): string | undefined {
  const [, prefix, digits] = /^\\?(?:(md5|sha-?1|sha-?256)[:=])?([0-9a-f]+)$/.exec(text.toLowerCase()) ?? [];
  const lengths = prefix ? [HASH_LENGTHS[prefix.replace('-', '')]] : Object.values(HASH_LENGTHS);
  return digits && lengths.includes(digits.length) ? digits : undefined;
}

const quoted = (text: string) => `"${plainText(text.slice(0, 72))}${text.length > 72 ? '…' : ''}"`;

export function parseHashes(given: readonly string[]): string[] {
  return given
    .flatMap((text) => text.split(','))
    .map((text) => {
      const hash = hashIn(text.trim());
      if (!hash) throw usageError(`${quoted(text)} is not a hash.`, NOT_A_HASH);
      return hash;
    });
}

/** A long word of nearly all hexadecimal digits is a damaged hash, even beside a good one. */
const isDamagedHash = (word: string) =>
  /^([a-z0-9-]+[:=])?\w{28,}$/i.test(word) &&
  word.replace(/^.*[:=]|[0-9a-f]/gi, '').length <= 2 &&
  !hashIn(word);

/** Reads plain lists, the output of sha256sum and its kin, and CSV. A hash that is lost would never be hunted, so bad lines fail. */
export function parseHashList(text: string): string[] {
  const hashes: string[] = [];
  const bad: string[] = [];
  let isFirst = true;
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES || lines.some((line) => line.length > LONGEST_LINE))
    throw usageError('The hash list is over the limit of 250,000 lines of 64 KiB.');
  for (const [index, whole] of lines.entries()) {
    const line = whole.replace(/(^|\s)(#|\/\/).*/, '').trim();
    const words = line.split(/[\s,;|"'[\]]+/).filter(Boolean);
    if (words.length === 0 || /^([-\s]+|"?sep=.?"?)$/i.test(line)) continue;
    const found = words.flatMap((word) => hashIn(word) ?? []);
    const isHeading = isFirst && words.some((word) => HEADING.test(word)) && !/[0-9a-f]{8}/i.test(line);
    isFirst = false;
    if (words.some(isDamagedHash) || (found.length === 0 && !isHeading))
      bad.push(`line ${index + 1}: ${quoted(line)}`);
    for (const hash of found) hashes.push(hash);
  }
  if (bad.length > 0) {
    throw new RsctlError('usage', `The hash list has ${countOf(bad.length, 'bad line')}.`, {
      details: bad.slice(0, MOST_BAD_LINES),
      hint: `${NOT_A_HASH} Start a line with # to skip it.`,
    });
  }
  if (hashes.length === 0) throw usageError('The hash list holds no hashes.');
  return hashes;
}

export const indicatorInputs = {
  hash: { type: 'text', many: true, help: 'An MD5, SHA-1 or SHA-256 hash' },
  hashFile: { type: 'file', many: true, help: 'A list of hashes: plain, CSV or from sha256sum' },
  pattern: { type: 'text', many: true, help: 'A file name or path pattern' },
  yara: { type: 'file', many: true, help: 'A file of YARA rules' },
} as const;

type Given = Partial<Record<keyof typeof indicatorInputs, string[]>>;

export function indicatorsFrom({ hash = [], hashFile = [], pattern = [], yara = [] }: Given): Indicator[] {
  if (pattern.some((text) => text.trim() === '')) throw usageError('--pattern is empty.');
  if (yara.some((text) => !/\brule\s+\w+/.test(text) || !/\bcondition\s*:/.test(text)))
    throw usageError('A --yara file holds no YARA rule.', 'A rule reads: rule Name { condition: ... }');
  const ofKind = (iocKind: Indicator['iocKind'], values: string[]) =>
    [...new Set(values)].map((iocValue) => ({ iocKind, iocValue }));
  return [
    ...ofKind('IOC_HASH', [...parseHashes(hash), ...hashFile.flatMap(parseHashList)]),
    ...ofKind('IOC_FILE_PATTERN', pattern),
    ...ofKind('IOC_YARA', yara),
  ];
}

/** Such as "2 hashes, 1 YARA file". */
export function describeIndicators(indicators: readonly Indicator[]): string {
  const words = [
    ['IOC_HASH', 'hash', 'hashes'],
    ['IOC_FILE_PATTERN', 'file pattern', 'file patterns'],
    ['IOC_YARA', 'YARA file', 'YARA files'],
  ];
  return words
    .flatMap(([kind, one, many]) => {
      const { length } = indicators.filter(({ iocKind }) => iocKind === kind);
      return length > 0 ? `${length} ${length === 1 ? one : many}` : [];
    })
    .join(', ');
}
