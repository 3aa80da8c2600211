import { plainText } from '#core/base/text';
import { wrap } from '#core/format/width';
import type { ScreenLine, ScreenSpan } from '#tui/kit/theme';

const KEY = /^\s*(- )?[\w"]+:(?= |$)/;

/** One line of YAML over as many as it needs, with its key coloured and every `needle` inverted. */
export function yamlLines(source: string, needle: string, width: number): ScreenLine[] {
  const text = plainText(source);
  const keyEnd = KEY.exec(text)?.[0].length ?? 0;
  const hits = [...text.matchAll(patternOf(needle))].map(({ index, 0: hit }) => [index, index + hit.length]);
  const isHit = (at: number) => hits.some(([from = 0, to = 0]) => at >= from && at < to);
  const margin = ' '.repeat(Math.min(text.search(/\S|$/), Math.floor(width / 2)));
  let start = 0;
  return wrap(text.trimStart(), Math.max(1, width - margin.length - 2)).map((part, row) => {
    start = text.indexOf(part, start);
    const line: ScreenSpan[] = [];
    for (let at = start; at < start + part.length; at++) {
      const style = { tone: at < keyEnd ? ('info' as const) : undefined, inverse: isHit(at) };
      const last = line.at(-1);
      if (last && last.tone === style.tone && last.inverse === style.inverse) last.text += text.charAt(at);
      else line.push({ ...style, text: text.charAt(at) });
    }
    start += part.length;
    return [{ text: row === 0 ? margin : `${margin}  ` }, ...line];
  });
}

/** Finds the text as it was typed, in any letter case. No text finds nothing. */
export const patternOf = (needle: string) =>
  new RegExp(needle.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') || '(?!)', 'gi');
