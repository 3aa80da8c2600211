import { distance } from 'fastest-levenshtein';
import { foldSpelling } from './text';

const LONGEST_WORD = 60;

/** `Did you mean x? ` where the text is a slip or two away from one of the words, and else nothing. */
export function didYouMean(text: string, words: readonly string[]): string {
  const typed = foldSpelling(text);
  if (typed.length > LONGEST_WORD) return '';
  const [nearest] = words
    .map((word) => ({ word, slips: distance(typed, foldSpelling(word)) }))
    .filter(({ slips }) => slips <= Math.min(2, typed.length / 2))
    .sort((a, b) => a.slips - b.slips);
  return nearest ? `Did you mean ${nearest.word}? ` : '';
}
