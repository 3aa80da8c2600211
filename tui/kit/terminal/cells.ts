import * as ansi from '@alcalzone/ansi-tokenize';
import type { AnsiCode, StyledChar, Token } from '@alcalzone/ansi-tokenize';

// Ink takes every line of every frame apart into cells, and joins them again, which is most of the time that a key
// takes. The build gives Ink this in place of the package that does so: the same answers, with no work done twice.

/** A few screens of them. */
export const MAX_LINES_KEPT = 300;

/** The line that was used longest ago comes first. */
const tokensByLine = new Map<string, Token[]>();
const cellsByTokens = new WeakMap<Token[], StyledChar[]>();

export function tokenize(line: string): Token[] {
  const tokens = tokensByLine.get(line) ?? ansi.tokenize(line);
  tokensByLine.delete(line);
  tokensByLine.set(line, tokens);
  if (tokensByLine.size > MAX_LINES_KEPT) tokensByLine.delete(tokensByLine.keys().next().value ?? line);
  return tokens;
}

export function styledCharsFromTokens(tokens: Token[]): StyledChar[] {
  const cells = cellsByTokens.get(tokens) ?? ansi.styledCharsFromTokens(tokens);
  cellsByTokens.set(tokens, cells);
  return cells;
}

function areSame(one: AnsiCode[], other: AnsiCode[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** Neighbours of one style go in as one cell, since there are no codes to work out between them. */
export function styledCharsToString(cells: StyledChar[]): string {
  const runs: StyledChar[] = [];
  let run: StyledChar | undefined;
  for (const { value, styles } of cells) {
    if (run && areSame(run.styles, styles)) run.value += value;
    else runs.push((run = { type: 'char', value, fullWidth: false, styles }));
  }
  return ansi.styledCharsToString(runs);
}
