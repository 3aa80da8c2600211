import { isRecord } from '../collections';
import { messageOf, usageError } from '../errors';

export const STRUCTURED_LIMITS = { bytes: 1024 * 1024, depth: 32, aliases: 100, entries: 50_000 };

const tooDeep = (source: string) =>
  usageError(`${source} is nested more than ${STRUCTURED_LIMITS.depth} levels deep.`);

/** An alias can make a value hold itself, which this catches as well. */
function checkValue(value: unknown, source: string, depth = 0): void {
  if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    throw usageError(`${source} holds a number that cannot be sent exactly.`, 'Put it in quotes.');
  if (typeof value !== 'object' || value === null) return;
  if (depth >= STRUCTURED_LIMITS.depth) throw tooDeep(source);
  if (Object.hasOwn(value, '__proto__')) throw usageError(`${source} may not have the key __proto__.`);
  for (const inner of Object.values(value)) checkValue(inner, source, depth + 1);
}

/** Old Macs end lines with CR, and text pasted from a page has no-break spaces in its indentation and after its keys. */
const tidied = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/^[- \u00a0]*(?:"?[\w-]+"?:\u00a0)?/gm, (lead) => lead.replaceAll('\u00a0', ' '));

type Yaml = typeof import('./yaml-library');

/** Counts before anything is built: the parser needs a kilobyte for each mark, and more for each mistake. */
function assertSmall({ Lexer }: Yaml, text: string, source: string): void {
  const { entries } = STRUCTURED_LIMITS;
  let [keys, items, others] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === ':' || token === '?') keys++;
    else if (/^[-,[{]$|^[*&!%]|^(---|\.\.\.)$/.test(token)) items++;
    else if (token !== '\x1f' && !token.startsWith(' ')) others++;
    if (Math.max(keys, items, others / 4) > entries)
      throw usageError(`${source} has more than the limit of ${entries.toLocaleString('en')} keys or items.`);
  }
}

/** The library's own search compares each key with every other. */
function repeatedKey({ isScalar, visit }: Yaml, document: ReturnType<Yaml['parseDocument']>) {
  let problem: { code: string; message: string; pos: [number] } | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value))
          problem ??= {
            code: 'DUPLICATE_KEY',
            message: 'Map keys must be unique',
            pos: [key.range?.[0] ?? 0],
          };
        seen.add(key.value);
      }
    },
  });
  return problem;
}

/** Reads JSON or YAML that holds one object. `source` names it in errors, such as `--input`. */
export const parseStructured = async (text: string, source: string) => (await parse(text, source)).value;

/** The same for a file whose numbers may be names: `007` and `1.10` stay as they were typed. */
export const parseWithLines = (text: string, source: string) => parse(text, source, true);

async function parse(text: string, source: string, keepsDigits = false) {
  if (Buffer.byteLength(text) > STRUCTURED_LIMITS.bytes)
    throw usageError(`${source} is larger than the limit of ${STRUCTURED_LIMITS.bytes >> 10} KiB.`);
  const yaml = await import('./yaml-library');
  const tidy = tidied(text);
  assertSmall(yaml, tidy, source);
  const lineCounter = new yaml.LineCounter();
  let value: unknown;
  let nodeAt: (path: readonly unknown[]) => unknown;
  try {
    const options = { lineCounter, prettyErrors: false, resolveKnownTags: false, stringKeys: true };
    const document = yaml.parseDocument(tidy, { ...options, schema: 'core', uniqueKeys: false });
    const problem = document.errors[0] ?? document.warnings[0] ?? repeatedKey(yaml, document);
    if (problem?.code === 'RESOURCE_EXHAUSTION') throw new RangeError(problem.message);
    if (problem) {
      const { line, col } = lineCounter.linePos(problem.pos[0]);
      const reason = problem.code === 'MULTIPLE_DOCS' ? 'it holds more than one document' : problem.message;
      throw new SyntaxError(`line ${line}, column ${col}: ${reason}`);
    }
    yaml.visit(document, {
      Scalar(_, node) {
        if (keepsDigits && typeof node.value === 'number' && node.source !== String(node.value))
          node.value = node.source;
      },
    });
    nodeAt = (path) => document.getIn(path, true);
    value = document.toJS({ maxAliasCount: STRUCTURED_LIMITS.aliases });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(source);
    throw usageError(`${source} is not valid JSON or YAML: ${messageOf(error).replace(/\.$/, '')}.`);
  }
  checkValue(value, source);
  /** Of the value at that path, or of the nearest above it. */
  const lineOf = (path: readonly unknown[]): number => {
    const node = nodeAt(path);
    if (yaml.isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  };
  if (isRecord(value)) return { value, lineOf };
  throw usageError(`${source} must hold keys with values, such as {"key": "value"}.`);
}

/** Objects merge key by key. Lists, nulls and all else in `over` replace what `base` has. */
export function deepMerge(
  base: Record<string, unknown>,
  over: Record<string, unknown>,
): Record<string, unknown> {
  const merged = Object.entries(over).flatMap(([key, value]): [string, unknown][] => {
    const under = Object.hasOwn(base, key) ? base[key] : undefined;
    if (value === undefined) return [];
    return [[key, isRecord(under) && isRecord(value) ? deepMerge(under, value) : value]];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
