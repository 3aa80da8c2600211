/** Text as editors, Excel and PowerShell save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decode('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return decode('utf-16be', bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decode('windows-1252', bytes);
  }
}

// Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1 and so loses € and curly quotes.
const decode = (encoding: string, bytes: Uint8Array) =>
  new TextDecoder(encoding).decode(bytes, { stream: true });
