import { groupBy, present } from '#core/base/collections';
import { num, str, type Data } from '#core/model';

export const node = { index: num, parentIndex: num, tag: str, text: str };

type Node = Data<typeof node>;

const BLOCK = /^(p|div|li|tr|br|pre|h\d|section|title|step|note)$/i;

/** The console sends a document as the nodes of a tree. A block, such as a paragraph, becomes a line. */
export function linesOf(given: readonly (Node | null)[] | null | undefined): string[] {
  const nodes = present(given).sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const known = new Set(nodes.map(({ index }) => index));
  const children = groupBy(nodes, ({ parentIndex }) => parentIndex);
  const seen = new Set<Node>();
  const textOf = (one: Node): string => {
    if (seen.has(one)) return '';
    seen.add(one);
    const text = (one.text ?? '') + (children.get(one.index) ?? []).map(textOf).join('');
    if (/^t[dh]$/i.test(one.tag ?? '')) return `${text}  `;
    return BLOCK.test(one.tag ?? '') ? `\n${one.tag === 'li' ? `- ${text.trim()}` : text}\n` : text;
  };
  const roots = nodes.filter(({ parentIndex }) => !known.has(parentIndex));
  return [...roots, ...nodes]
    .map(textOf)
    .join('')
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean);
}
