import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The encoding of a file that has no BOM. Packages that guess it misread short lists of names. */
function unmarkedEncoding(bytes: Uint8Array): string {
  if (bytes[0] && bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1]) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Text as editors, Excel and PowerShell save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, unmarkedEncoding(bytes));
