import { usageError } from '#core/base/errors';

const MAX_DEPTH = 128;

export const hasDrive = (path: string) => /^\/?[a-z]:([\\/]|$)/i.test(path);

export const isWindowsPath = (path: string) => hasDrive(path) || path.startsWith('\\');

/** On Unix a backslash is part of a name. */
export const segmentsOf = (path: string) => path.split(isWindowsPath(path) ? /[\\/]/ : '/').filter(Boolean);

/** The segments of a path that the user typed. */
export function parsePath(path: string): string[] {
  const segments = segmentsOf(path);
  if (segments.some((segment) => segment === '.' || segment === '..'))
    throw usageError(`"${path}" has . or .. in it.`, 'Give the full path.');
  if (segments.length > MAX_DEPTH) throw usageError(`A path can be at most ${MAX_DEPTH} folders deep.`);
  return segments;
}

/** The folder that holds it, spelled the same way. Undefined for a drive or the root. */
export function parentOf(path: string): string | undefined {
  const name = segmentsOf(path).at(-1);
  if (name === undefined || (hasDrive(path) && segmentsOf(path).length === 1)) return undefined;
  const folder = path.slice(0, path.lastIndexOf(name));
  // Without its separator, `C:` would be the drive's current folder.
  return segmentsOf(folder).length > (hasDrive(path) ? 1 : 0) ? folder.slice(0, -1) : folder || undefined;
}

/** The form in which two names of one file are equal. */
export const comparable = (name: string, isWindows: boolean) =>
  isWindows ? name.normalize('NFC').toLowerCase() : name.normalize('NFC');

/** A folder that the user gave with `flag`, as its system writes it. */
export function fullFolder(flag: string, text: string, needsDrive: boolean): string {
  const segments = parsePath(text);
  if (needsDrive ? !hasDrive(text) : hasDrive(text) || !/^[\\/]/.test(text)) {
    const example = needsDrive ? 'C:/Restored' : '/restored';
    throw usageError(`${flag}: "${text}" is not a full path on this workload.`, `Write it like ${example}.`);
  }
  return needsDrive ? `${segments[0]}\\${segments.slice(1).join('\\')}` : text;
}

/** Where a path lands in a folder. A drive becomes a folder named by its letter. */
export function placedIn(folder: string, path: string): string {
  const segments = segmentsOf(path);
  const name = hasDrive(path) && segments.length === 1 ? segments[0]?.[0] : segments.at(-1);
  const separator = isWindowsPath(folder) ? '\\' : '/';
  return `${folder.endsWith(separator) ? folder : folder + separator}${name ?? ''}`;
}
