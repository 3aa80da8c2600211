import { createContext } from 'react';

/**
 * Ink takes every line of a frame apart, cell by cell, which is most of the time that a key takes. Our lines are
 * already cut and painted, so Ink only stacks a short ticket for each, and the lines take their places afterwards.
 */
export class LineBoard {
  /** The width that Ink needs for a ticket. */
  static readonly columns = 8;
  private lines: string[] = [];

  ticketFor(line: string): string {
    return `#${this.lines.push(line) - 1}`;
  }

  /** Ink asks for every ticket anew just before it writes a frame. */
  fillIn(frame: string): string {
    const { lines } = this;
    this.lines = [];
    return frame.replace(/^#(\d+)$/gm, (ticket, index: string) => lines[Number(index)]?.trimEnd() ?? ticket);
  }
}

/** Without one, Ink draws the lines itself. */
export const LineBoardContext = createContext<LineBoard | undefined>(undefined);
