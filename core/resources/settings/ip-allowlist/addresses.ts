import { isIP, isIPv4 } from 'node:net';
import { usageError } from '#core/base/errors';

const numberOf = (address: string) => address.split('.').reduce((sum, byte) => sum * 256 + Number(byte), 0);

function isEntry(text: string): boolean {
  const [, first = '', last = ''] = /^([^-]+)-([^-]+)$/.exec(text) ?? [];
  if (first) return isIPv4(first) && isIPv4(last) && numberOf(first) <= numberOf(last);
  const [, address = '', bits = '0'] = /^([^/%]+)(?:\/(0|[1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIPv4(address) ? 32 : 128);
}

export function checkEntry(text: string): string {
  if (isEntry(text)) return text;
  throw usageError(
    `"${text}" is not an IP address, subnet or range.`,
    'Give one such as 203.0.113.7, 203.0.113.0/24 or 203.0.113.7-203.0.113.20.',
  );
}
