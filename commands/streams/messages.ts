import { fitLine, span, textOf, type Line } from '#core/format/lines';
import type { Notice } from '#core/console/session';
import type { Writer } from './writer';

/** All that goes to stderr. */
export class Messages {
  /** Notices wait while something else has the screen. */
  isPaused = false;
  private readonly seen = new Set<string>();
  private readonly held: Line[] = [];
  private transientLines = 0;

  constructor(
    readonly writer: Writer,
    /** A script that asked for JSON parses stderr when a command fails, so then it must hold the error alone. */
    readonly isMachineRead: () => boolean,
  ) {}

  /** Says each thing once, however many pages or targets raise it. */
  notify({ level, message, isProgress, picture }: Notice): void {
    if (isProgress) {
      const lines = message ? [fitLine([span(message, 'muted')], this.writer.width - 1)] : [];
      if (this.writer.canRedraw) this.transient(lines);
      return;
    }
    if (this.seen.has(message)) return;
    this.seen.add(message);
    if (picture && this.writer.isTerminal) this.show(picture.map((line) => [span(line)]));
    this.show([level === 'warning' ? [span(`Warning: ${message}`, 'warning')] : [span(message, 'muted')]]);
  }

  show(lines: Line[]): void {
    if (this.isPaused || (this.isMachineRead() && !this.writer.isTerminal))
      for (const line of lines) this.held.push(line);
    else this.showNow(lines);
  }

  debug(text: string): void {
    this.showNow(text.split('\n').map((line) => [span(line, 'muted')]));
  }

  /** Draws over the previous transient lines. They must fit the terminal's width. */
  transient(lines: Line[]): void {
    this.showNow(lines);
    this.transientLines = lines.length;
  }

  /** Takes what was held back, to be put inside an error. */
  takeHeld(): string[] {
    return this.held.splice(0).map(textOf);
  }

  flush(): void {
    this.showNow(this.held.splice(0));
  }

  showNow(lines: Line[]): void {
    const erase = this.transientLines > 0 ? `\u001b[${this.transientLines}A\u001b[J` : '';
    this.transientLines = 0;
    // With stderr itself broken there is nowhere left to report to.
    this.writer.write(erase).catch(() => {});
    this.writer.lines(lines).catch(() => {});
  }
}
