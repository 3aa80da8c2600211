import type { Clock } from './clock';

export type Env = Readonly<Record<string, string | undefined>>;

/** What the core needs from the world outside. The entry points pass in the real thing; tests pass their own. */
export interface Host {
  env: Env;
  clock: Clock;
  cwd: string;
  /** Undefined where the user has no home folder. */
  home: string | undefined;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  /** Absent where standard input belongs to something else, such as the terminal UI. */
  stdin?: AsyncIterable<Uint8Array | string>;
  /** Passes on what a local program writes. Absent where there is no place for that. */
  showOutput?(chunk: Uint8Array, stream: 'stdout' | 'stderr'): void;
  /** Told before many rows stream through. Absent where the process is somebody else's. */
  keepHeapSmall?(): Promise<void>;
  openBrowser(url: string): Promise<void>;
}

export const isSwitchedOn = (value: string | undefined) =>
  value !== undefined && !['', '0', 'false', 'no', 'off'].includes(value.trim().toLowerCase());

export const isOverSsh = (env: Env) => Boolean(env.SSH_CONNECTION || env.SSH_CLIENT || env.SSH_TTY);
