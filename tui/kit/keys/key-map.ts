export interface Binding {
  /** Names as the decoder gives them. The first is the one that hints show. */
  keys: readonly string[];
  /** In English. It is translated where it is shown. */
  label: string;
  /** Shown at the foot of the screen as well as in the help. */
  hint?: boolean;
  /** Those of the keys that the user's key file or `keys` setting put here. */
  moved?: readonly string[];
}

export interface KeyMap<Name extends string = string> {
  title: string;
  bindings: Record<Name, Binding>;
}

/** Every map, for checking the user's own keys against. */
export const DECLARED: KeyMap[] = [];

export function defineKeys<Name extends string>(
  title: string,
  bindings: Record<Name, Binding>,
): KeyMap<Name> {
  const map = { title, bindings };
  DECLARED.push(map);
  return map;
}

const SYMBOLS: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

/** A key as people write it, such as `Ctrl-R`. */
export const keyLabel = (name: string) =>
  SYMBOLS[name] ?? (name.length === 1 ? name : name.replace(/\b[a-z]/g, (first) => first.toUpperCase()));
