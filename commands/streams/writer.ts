import { Chalk, type ChalkInstance } from 'chalk';
import { codeOf, messageOf, RsctlError } from '#core/base/errors';
import type { Line, Tone } from '#core/format/lines';
import { isSwitchedOn, type Env } from '#core/base/host';
import type { Output } from '../runtime';

const chalk = new Chalk({ level: 1 });

const COLORS: Record<Tone, ChalkInstance> = {
  success: chalk.green,
  info: chalk.blue,
  warning: chalk.yellow,
  critical: chalk.red,
  progress: chalk.cyan,
  paused: chalk.yellow,
  malicious: chalk.magenta,
  muted: chalk.dim,
};

/** Wide enough that text for a file or a pipe is never cut. */
const UNLIMITED = 100_000;

/** After a signal, a reader that takes nothing for this many milliseconds counts as gone. */
const LAST_CHANCE = 1000;

type Write = (text: string) => Promise<void>;

/** One of the two output streams. */
export class Writer {
  /** The reader has gone, as `head` does. That is no error, but there is no point in fetching more. */
  isClosed = false;
  /** For each write under way, what starts its last chance. */
  private readonly waiting = new Set<() => void>();
  private sink: Write = (text) => this.toStream(text);

  constructor(
    private readonly stream: Output,
    private readonly env: Env,
    private readonly mayColor: () => boolean,
    private readonly signal?: AbortSignal,
  ) {
    // Failures are handled where each write reports them.
    stream.on('error', () => {});
    signal?.addEventListener('abort', () => this.waiting.forEach((hurry) => hurry()), { once: true });
  }

  get isTerminal(): boolean {
    return this.stream.isTTY === true;
  }

  /** Whether a line can be drawn again in place. */
  get canRedraw(): boolean {
    return this.isTerminal && this.env.TERM !== 'dumb';
  }

  get width(): number {
    return this.isTerminal ? this.stream.columns || 80 : Number(this.env.COLUMNS) || UNLIMITED;
  }

  get height(): number {
    return (this.isTerminal && this.stream.rows) || UNLIMITED;
  }

  paint(line: Line): string {
    const { env } = this;
    const colored = this.mayColor() && !env.NO_COLOR && (this.canRedraw || isSwitchedOn(env.FORCE_COLOR));
    const parts = line.map(({ text, tone, bold }) => {
      if (!colored || text.trim() === '') return text;
      const toned = tone ? COLORS[tone](text) : text;
      return bold ? chalk.bold(toned) : toned;
    });
    return parts.join('');
  }

  lines(lines: readonly Line[]): Promise<void> {
    return this.write(lines.map((line) => `${this.paint(line).trimEnd()}\n`).join(''));
  }

  /** Resolves once the text is taken, so a slow reader slows the fetching rather than filling memory. */
  write(text: string): Promise<void> {
    return this.isClosed || text === '' ? Promise.resolve() : this.sink(text);
  }

  /** Sends what is written from now on elsewhere, and returns the way that it went before. */
  divert(sink: Write): Write {
    const before = this.sink;
    this.sink = sink;
    return before;
  }

  private toStream(text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const giveUp = () => {
        this.isClosed = true;
        resolve();
      };
      const hurry = () => void (timer = setTimeout(giveUp, LAST_CHANCE));
      if (this.signal?.aborted) hurry();
      else this.waiting.add(hurry);
      this.stream.write(text, (error) => {
        this.waiting.delete(hurry);
        clearTimeout(timer);
        this.isClosed ||= Boolean(error);
        if (!error || codeOf(error) === 'EPIPE') resolve();
        else reject(new RsctlError('failed', `Cannot write the output: ${messageOf(error)}`));
      });
    });
  }
}
