/* eslint-disable no-control-regex -- escape sequences are this file's subject */
import { plainText } from '#core/format/text';

export interface Key {
  /** A character such as `j`, or a word such as `enter`, `pagedown` or `ctrl-r`. */
  name: string;
  /** What it types into a text field. */
  text?: string;
}

const ESC = '\u001b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const SEQUENCE = /^\u001b(?:\[([0-?]*)[ -/]*([@-~])|O([@-~]))/;
const UNFINISHED = /^\u001b(?:\[[0-?]*[ -/]*|O)?$/;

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

  /** True where the input so far may be Esc or the start of a longer sequence. */
  get isWaiting(): boolean {
    return this.held !== '';
  }

  get isPasting(): boolean {
    return this.held.startsWith(PASTE_START);
  }

  push(chunk: string): Key[] {
    this.held += chunk;
    const keys: Key[] = [];
    while (this.held !== '' && !UNFINISHED.test(this.held)) {
      if (this.isPasting && !this.held.includes(PASTE_END)) break;
      keys.push(...this.take());
    }
    return keys;
  }

  /** Gives up waiting for the rest. */
  flush(): Key[] {
    if (this.isPasting) return this.push(PASTE_END);
    const keys = this.held === ESC ? [keyOf(ESC)] : [];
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
      return [{ name: 'paste', text: plainText(held.slice(PASTE_START.length, end).trim()) }];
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
