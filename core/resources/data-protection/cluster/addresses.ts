import { isIP, isIPv4 } from 'node:net';
import { usageError } from '#core/base/errors';

const LABEL = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/i;

/** A last label of digits is a mistyped IP address, not a name. */
export function isDomainName(text: string): boolean {
  const labels = text.replace(/\.$/, '').split('.');
  return text.length <= 253 && labels.every((label) => LABEL.test(label)) && /\D/.test(labels.at(-1) ?? '');
}

export function checkHost(flag: string, text: string): string {
  if (isIP(text) || isDomainName(text)) return text;
  throw usageError(
    `${flag}: "${text}" is not an IP address or a host name.`,
    'Leave out any scheme or port.',
  );
}

export function checkDomain(flag: string, text: string): string {
  if (isDomainName(text)) return text;
  throw usageError(`${flag}: "${text}" is not a domain name.`, 'Give one such as corp.example.com.');
}

/** From repeated flags and commas, in order, each once. */
export const listed = (texts: readonly string[]) => [
  ...new Set(texts.flatMap((text) => text.split(',')).map((text) => text.trim())),
];

export function parseGateway(flag: string, text: string) {
  const [, address = '', list = ''] = /^([^:]+):(\d+(?:,\d+)*)$/.exec(text.trim()) ?? [];
  const ports = [...new Set(list.split(',').map(Number))];
  if (isIPv4(address) && ports.every((port) => port >= 1 && port <= 65535)) return { address, ports };
  throw usageError(
    `${flag}: "${text}" is not a gateway.`,
    'Give an IPv4 address and its ports, such as 203.0.113.7:7785,7786.',
  );
}

export function checkIp(flag: string, text: string): string {
  if (isIP(text)) return text;
  throw usageError(`${flag}: "${text}" is not an IP address.`);
}

const asNumber = (address: string) => address.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);
const dotted = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join('.');

/** The API wants a dotted netmask where people write a prefix length. */
export function parseSubnet(flag: string, text: string) {
  const [, network = '', bits] = /^(.+)\/(\d\d?)$/.exec(text.trim()) ?? [];
  if (!isIPv4(network) || Number(bits) > 32)
    throw usageError(`${flag}: "${text}" is not an IPv4 network.`, 'Give one such as 10.40.0.0/16.');
  const size = 2 ** (32 - Number(bits));
  const first = asNumber(network) - (asNumber(network) % size);
  if (dotted(first) !== network)
    throw usageError(`${flag}: ${text} is an address within a network.`, `Give ${dotted(first)}/${bits}.`);
  const holds = (address: string) =>
    isIPv4(address) && asNumber(address) >= first && asNumber(address) < first + size;
  return { network, netmask: dotted(2 ** 32 - size), holds };
}
