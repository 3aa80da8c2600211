import { isIP } from 'node:net';
import { usageError } from '#core/base/errors';

/** A mistyped address would find nothing, which reads as "no activity". */
export const addressesOf = (texts: string[] | undefined) =>
  texts
    ?.flatMap((text) => text.split(','))
    .map((text) => {
      if (isIP(text.trim())) return text.trim();
      throw usageError(`--ip: "${text}" is not an IP address.`, 'Give a whole one, such as 203.0.113.7.');
    });
