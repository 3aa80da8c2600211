/* eslint-disable no-control-regex -- escape sequences are this file's subject */
import { plainText } from '#core/base/text';

export interface Key {
  /** A character such as `j`, or a word such as `enter`, `pagedown` or `ctrl-r`. */
  name: string;
  /** What it types into a text field. */
  text?: string;
}

const ESC = '\u001b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const SEQUENCE = /^\u001b(?:\[([0-?]*)[ -/]*(\[[A-E]|[@-Z\\-~])|O([@-~]))/;
const UNFINISHED = /^\u001b(?:\[\[|\[[0-?]{0,32}[ -/]{0,4}|O)?$/;
/** What is left of an arrow, a paging key, a focus report or a paste whose Esc came long before. */
const LATE_REST = /^(?:\[(?:[A-DFIOZ]|\d+~)|O[A-D])/;

/** Of a longer paste, only this many characters are kept. */
export const MAX_PASTE_LENGTH = 65_536;

const CHARACTERS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\u007f': 'backspace',
  [ESC]: 'esc',
};

const SEQUENCES: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  Z: 'shift-tab',
  '1~': 'home',
  '3~': 'delete',
  '4~': 'end',
  '5~': 'pageup',
  '6~': 'pagedown',
  '7~': 'home',
  '8~': 'end',
  I: 'focus-in',
  O: 'focus-out',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, at) => [`${code}~`, `f${at + 1}`]),
  ),
  // The Linux console's own.
  ...Object.fromEntries([...'ABCDE'].map((letter, at) => [`[${letter}`, `f${at + 1}`])),
};

function keyOf(character: string): Key {
  const name = CHARACTERS[character];
  if (name) return { name };
  if (character < ' ') return { name: `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` };
  return { name: character === ' ' ? 'space' : character, text: plainText(character) };
}

/** Turns terminal input into keys, however it was clumped or split on the way. */
export class KeyDecoder {
  private held = '';
  private afterReturn = false;
  private afterLoneEsc = false;

  /** True where the input so far may be Esc or the start of a longer sequence. */
  get isWaiting(): boolean {
    return this.held !== '';
  }

  get isPasting(): boolean {
    return this.held.startsWith(PASTE_START);
  }

  /** True where only the Esc key itself, or the very start of a sequence, has come. */
  get isAtEsc(): boolean {
    return this.held === ESC;
  }

  push(chunk: string): Key[] {
    this.held += this.afterLoneEsc && LATE_REST.test(chunk) ? ESC + chunk : chunk;
    this.afterLoneEsc = false;
    const keys: Key[] = [];
    while (this.held !== '' && !UNFINISHED.test(this.held)) {
      if (this.isPasting && !this.held.includes(PASTE_END)) {
        const most = PASTE_START.length + MAX_PASTE_LENGTH;
        // The tail may hold the start of the end mark.
        if (this.held.length > 2 * most)
          this.held = this.held.slice(0, most) + this.held.slice(-PASTE_END.length);
        break;
      }
      keys.push(...this.take());
    }
    return keys;
  }

  /** Gives up waiting for the rest. */
  flush(): Key[] {
    if (this.isPasting) return this.push(PASTE_END);
    // Esc and then `[` are two keys that people do press.
    const keys = /^\u001b\[{0,2}$/.test(this.held) ? [...this.held].map(keyOf) : [];
    this.afterLoneEsc = this.isAtEsc;
    this.held = '';
    return keys;
  }

  private take(): Key[] {
    const { held, afterReturn } = this;
    this.afterReturn = held.startsWith('\r');
    if (this.isPasting) {
      const end = held.indexOf(PASTE_END);
      this.held = held.slice(end + PASTE_END.length);
      // One key, so that pasted text can never act as commands.
      return [
        {
          name: 'paste',
          text: plainText(held.slice(PASTE_START.length, end).slice(0, MAX_PASTE_LENGTH).trim()),
        },
      ];
    }
    const [sequence, parameters = '', final, shifted] = SEQUENCE.exec(held) ?? [];
    if (sequence) {
      this.held = held.slice(sequence.length);
      const name = SEQUENCES[final === '~' ? `${parseInt(parameters)}~` : (final ?? shifted ?? '')];
      return name ? [{ name }] : [];
    }
    const [character = ''] = held;
    this.held = held.slice(character.length);
    return afterReturn && character === '\n' ? [] : [keyOf(character)];
  }
}
