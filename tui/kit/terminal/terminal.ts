import { StringDecoder } from 'node:string_decoder';
import { Observable } from '../observable';
import { KeyDecoder, type Key } from './decoder';
import { narrate } from './narrate';
import { redraw } from './redraw';

type Keyboard = NodeJS.ReadableStream & { setRawMode?(isRaw: boolean): unknown };
type Monitor = NodeJS.WritableStream & { columns?: number; rows?: number; writableNeedDrain?: boolean };

export interface Size {
  columns: number;
  rows: number;
}

/** Bracketed paste and focus reports. */
const LISTEN = '\u001b[?2004h\u001b[?1004h';
const STOP_LISTENING = '\u001b[?1004l\u001b[?2004l';

/** How frames reach the user. `shown` is undefined where we cannot know what the screen holds. */
interface Mode {
  enter: string;
  leave: string;
  draw(shown: readonly string[] | undefined, next: readonly string[], columns: number): string;
}

/** The alternate screen, with no cursor and no wrapping. */
const FULL_SCREEN: Mode = {
  enter: `\u001b[?1049h\u001b[?25l\u001b[?7l${LISTEN}`,
  leave: `${STOP_LISTENING}\u001b[?7h\u001b[0m\u001b[?25h\u001b[?1049l`,
  draw: (shown, next, columns) => (shown ? '' : '\u001b[2J') + redraw(shown ?? [], next, columns),
};

const NARRATED: Mode = {
  enter: LISTEN,
  leave: STOP_LISTENING,
  draw: (shown, next) => narrate(shown ?? [], next),
};

/** Milliseconds to wait for more after Esc, inside an escape sequence, and inside a paste. */
const PATIENCE = { esc: 50, sequence: 500, paste: 2000 };

/** The user's terminal: keys come out of it, and whole frames go in. */
export class Terminal {
  readonly size: Observable<Size>;
  onKey: (key: Key) => void = () => {};
  onHangUp: () => void = () => {};

  private readonly utf8 = new StringDecoder('utf8');
  private readonly decoder = new KeyDecoder();
  private waiting?: NodeJS.Timeout;
  private painting?: NodeJS.Immediate;
  private frame: string[] = [];
  /** Undefined where we cannot know what the screen holds. */
  private shown?: string[];
  private isEntered = false;
  private readonly mode: Mode;

  constructor(
    private readonly stdin: Keyboard,
    private readonly stdout: Monitor,
    { isNarrated = false } = {},
  ) {
    this.mode = isNarrated ? NARRATED : FULL_SCREEN;
    this.size = new Observable(this.measure());
  }

  enter(): void {
    if (!this.isEntered) {
      this.isEntered = true;
      this.stdin.setRawMode?.(true);
      this.stdin.on('data', this.read).on('end', this.hangUp).on('error', this.hangUp).resume();
      this.stdout.on('resize', this.resize).on('drain', this.paintSoon).write(this.mode.enter);
    }
    this.resize();
  }

  leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    clearTimeout(this.waiting);
    this.stdout.off('resize', this.resize).off('drain', this.paintSoon).write(this.mode.leave);
    this.stdin.off('data', this.read).off('end', this.hangUp).pause();
    // This fails, as an event, on a terminal that has hung up.
    this.stdin.setRawMode?.(false);
    this.stdin.off('error', this.hangUp);
  }

  /** Frames that follow each other at once are drawn as one. */
  show(frame: string): void {
    this.frame = frame.split('\n');
    this.paintSoon();
  }

  readonly send = (codes: string): void => void this.stdout.write(codes);

  /** Draws everything afresh. */
  readonly resize = (): void => {
    this.shown = undefined;
    this.size.set(this.measure());
    this.paintSoon();
  };

  private measure(): Size {
    return { columns: this.stdout.columns || 80, rows: this.stdout.rows || 24 };
  }

  private readonly paintSoon = (): void => {
    this.painting ??= setImmediate(() => {
      this.painting = undefined;
      // A slow link skips to the latest frame once it has caught up.
      if (!this.isEntered || this.stdout.writableNeedDrain) return;
      const next = this.frame.slice(0, this.size.get().rows - 1);
      const output = this.mode.draw(this.shown, next, this.size.get().columns);
      this.shown = next;
      if (output) this.stdout.write(output);
    });
  };

  private readonly hangUp = () => this.onHangUp();

  private readonly read = (chunk: Buffer | string): void => {
    clearTimeout(this.waiting);
    this.decoder.push(this.utf8.write(chunk)).forEach((key) => this.onKey(key));
    if (!this.decoder.isWaiting) return;
    this.waiting = setTimeout(
      () => this.decoder.flush().forEach((key) => this.onKey(key)),
      PATIENCE[this.decoder.isPasting ? 'paste' : this.decoder.isAtEsc ? 'esc' : 'sequence'],
    );
  };
}
