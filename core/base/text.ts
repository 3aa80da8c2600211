/* eslint-disable no-control-regex -- control characters are this file's subject */

/** C0 and C1 controls, line separators, and the marks that reorder text. */
export const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const ESCAPE_SEQUENCES = /\u001b\[[0-?]*[ -/]*[@-~]|\u001b\][^\u0007\u001b]*(?:\u0007|\u001b\\)/g;

/** Text from a user or the server, made safe for one line of a terminal. */
export const plainText = (text: string) =>
  text
    .replace(ESCAPE_SEQUENCES, '')
    .replace(/\r\n|[\t\n\r]/g, ' ')
    .replace(CONTROLS, '\ufffd');

export const unicodeEscape = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text of several lines, made safe for a terminal: all controls but line feeds and tabs are spelt out. */
export const escapeControls = (text: string) =>
  text.replace(CONTROLS, (control) =>
    control === '\n' || control === '\t' ? control : unicodeEscape(control),
  );

const wordsOf = (name: string) =>
  name
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .trim()
    .toLowerCase();

/** `lastBackup` and `LAST_BACKUP` both become `Last backup`. */
export const humanize = (name: string) => wordsOf(name).replace(/^./, (first) => first.toUpperCase());

export const kebabCase = (name: string) => wordsOf(name).replaceAll(' ', '-');

/** Folds away letter case and punctuation, so that all spellings of a word compare equal. */
export const foldSpelling = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const pluralOf = (noun: string) =>
  /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;

export const countOf = (count: number, noun: string) => `${count} ${count === 1 ? noun : pluralOf(noun)}`;

/** One word of a POSIX shell command. */
export const shellWord = (text: string) =>
  /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
