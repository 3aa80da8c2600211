import { StringDecoder } from 'node:string_decoder';
import { Store } from '../store';
import { KeyDecoder, type Key } from './decoder';
import { redraw } from './redraw';

type Keyboard = NodeJS.ReadableStream & { setRawMode?(isRaw: boolean): unknown };
type Monitor = NodeJS.WritableStream & { columns?: number; rows?: number };

export interface Size {
  columns: number;
  rows: number;
}

/** The alternate screen, no cursor, no wrapping and bracketed paste; and their undoing. */
const ENTER = '\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[?2004h';
const LEAVE = '\u001b[?2004l\u001b[?7h\u001b[0m\u001b[?25h\u001b[?1049l';
const CLEAR = '\u001b[2J';

/** Milliseconds to wait for the rest of an escape sequence, and of a paste. */
const ESCAPE_PATIENCE = 50;
const PASTE_PATIENCE = 2000;

/** The user's terminal: keys come out of it, and whole frames go in. */
export class Terminal {
  readonly size: Store<Size>;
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

  constructor(
    private readonly stdin: Keyboard,
    private readonly stdout: Monitor,
  ) {
    this.size = new Store(this.measure());
  }

  enter(): void {
    if (!this.isEntered) {
      this.isEntered = true;
      this.stdin.setRawMode?.(true);
      this.stdin.on('data', this.read).on('end', this.hangUp).resume();
      this.stdout.on('resize', this.resize).write(ENTER);
    }
    this.resize();
  }

  leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    clearTimeout(this.waiting);
    this.stdout.off('resize', this.resize).write(LEAVE);
    this.stdin.off('data', this.read).off('end', this.hangUp).pause();
    this.stdin.setRawMode?.(false);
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

  private paintSoon(): void {
    this.painting ??= setImmediate(() => {
      this.painting = undefined;
      if (!this.isEntered) return;
      const next = this.frame.slice(0, this.size.get().rows - 1);
      const output = (this.shown ? '' : CLEAR) + redraw(this.shown ?? [], next);
      this.shown = next;
      if (output) this.stdout.write(output);
    });
  }

  private readonly hangUp = () => this.onHangUp();

  private readonly read = (chunk: Buffer | string): void => {
    clearTimeout(this.waiting);
    this.decoder.push(this.utf8.write(chunk)).forEach((key) => this.onKey(key));
    if (!this.decoder.isWaiting) return;
    this.waiting = setTimeout(
      () => this.decoder.flush().forEach((key) => this.onKey(key)),
      this.decoder.isPasting ? PASTE_PATIENCE : ESCAPE_PATIENCE,
    );
  };
}
