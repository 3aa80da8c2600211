import type { Credentials } from '#core/console/auth/credentials';
import type { Env, Host } from '#core/base/host';
import type { Session } from '#core/console/session';
import type { SessionOptions } from '#core/accounts/open-session';

/** As much of a writable stream as commands need. A terminal's is always a whole one. */
export interface Output {
  isTTY?: boolean;
  columns?: number;
  rows?: number;
  write(text: string | Uint8Array, done?: (error?: Error | null) => void): unknown;
  /** From here on each write is whole records: it never blocks the process, and never joins a torn line. */
  startFeed?(): void;
  on(event: 'error', listener: () => void): unknown;
}

export type InputStream = NodeJS.ReadableStream & { isTTY?: boolean };

export interface RunningDemo {
  origin: string;
  credentials: Credentials;
  close(): Promise<void>;
}

export interface ServeOptions {
  port: number;
  workloads?: number;
  latency?: number;
  /** The path of a schema to run the resolvers on. */
  schema?: string;
}

export interface Demo {
  /** The demo behind `--demo`, which keeps its changes between runs. */
  start(host: Host): Promise<RunningDemo>;
  /** A demo for other clients. Its changes last as long as it runs. */
  serve(host: Host, options: ServeOptions): Promise<RunningDemo>;
  reset(host: Host): Promise<void>;
}

export interface UiOptions {
  session: Session;
  /** A noun, a route or a console URL to start at. */
  start?: string;
  /** For the sessions of other profiles. Absent on the demo, which must never lead to a real account. */
  sessionOptions?: SessionOptions;
  /** Hands the session's notices to the UI, since nothing else may write to the screen. */
  onNotice(listener: Session['notify']): void;
}

/** The process, as commands see it. `src` passes in the real one; tests pass their own. */
export interface Runtime extends Host {
  stdin: InputStream;
  stdout: Output;
  stderr: Output;
  /** Runs another program in this one's place, and gives its exit code. */
  handOver?(path: string, args: string[], env: Env): Promise<number>;
  /** Starts another rsctl, which nobody waits for. */
  inBackground?(args: string[]): Promise<void>;
  /** Milliseconds since the process began. */
  uptime?(): number;
  loadDemo(): Promise<Demo>;
  /** Resolves when the user leaves the terminal UI. */
  runUi(options: UiOptions): Promise<void>;
  /** One settled frame of it, with the reason where the screen failed. */
  snapshotUi(
    options: Pick<UiOptions, 'session' | 'start'> & {
      size: { columns: number; rows: number };
      keys?: string;
    },
  ): Promise<{ frame: string; failure?: Error }>;
}
