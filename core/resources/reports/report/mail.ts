import { usageError } from '#core/base/errors';
import { defineEnum } from '#core/model';

export const reportFormat = defineEnum('report format', { CSV: { label: 'CSV' }, PDF: { label: 'PDF' } });

/** What a schedule and a single mail both take. */
export const mailInputs = {
  to: { type: 'text', many: true, help: 'An address to mail it to' },
  user: { type: 'reference', to: 'user', many: true, help: 'A user of the console to mail it to' },
  format: { type: 'choice', of: reportFormat, many: true, replaces: true, help: 'The files to attach' },
  charts: { type: 'boolean', negatable: true, help: 'Show its charts in the mail' },
} as const;

export const attachmentsOf = (formats: readonly ('CSV' | 'PDF')[]) =>
  [...new Set(formats)].map((format) => `REPORT_ATTACHMENT_TYPE_${format}` as const);

export function addressesIn(given: readonly string[] = []): string[] {
  const addresses = given.flatMap((text) => text.split(',')).map((text) => text.trim());
  const bad = addresses.find((address) => !/^[^\s@]+@[^\s@]+$/.test(address));
  if (bad !== undefined) throw usageError(`"${bad}" is not an email address.`);
  return [...new Set(addresses)];
}

export const noRecipient = () =>
  usageError('Nobody would get the mail.', 'Name someone with --to or --user.');
