import { readdir, readFile } from 'node:fs/promises';
import ts from 'typescript';
import { keyLabel, type Binding, type KeyMap } from '#tui/kit/keys/key-map';

const TUI = new URL('../../tui/', import.meta.url);

const propertiesOf = (node?: ts.Node) =>
  new Map(
    node && ts.isObjectLiteralExpression(node)
      ? node.properties.filter(ts.isPropertyAssignment).map((it) => [it.name.getText(), it.initializer])
      : [],
  );

const textOf = (node?: ts.Node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

/** Undefined for a binding that is worked out as the program runs. */
function bindingOf(node: ts.Node): Binding | undefined {
  const properties = propertiesOf(node);
  const [keys, label] = [properties.get('keys'), textOf(properties.get('label'))];
  if (!keys || !ts.isArrayLiteralExpression(keys) || label === undefined) return undefined;
  return { label, keys: keys.elements.flatMap((key) => textOf(key) ?? []) };
}

function mapsIn(node: ts.Node): KeyMap[] {
  if (ts.isCallExpression(node) && node.expression.getText() === 'defineKeys') {
    const title = textOf(node.arguments[0]);
    const bindings = [...propertiesOf(node.arguments[1])].flatMap(([name, value]) => {
      const binding = bindingOf(value);
      return binding ? [[name, binding] as const] : [];
    });
    return title ? [{ title, bindings: Object.fromEntries(bindings) }] : [];
  }
  const found: KeyMap[] = [];
  node.forEachChild((child) => void found.push(...mapsIn(child)));
  return found;
}

/** Every `defineKeys` under tui/. They are read from the source, since most are private to their screens. */
export async function declaredKeyMaps(): Promise<KeyMap[]> {
  const paths = (await readdir(TUI, { recursive: true })).filter((path) => /\.tsx?$/.test(path)).sort();
  const maps = paths.map(async (path) => {
    const source = await readFile(new URL(path, TUI), 'utf8');
    if (!source.includes('defineKeys')) return [];
    return mapsIn(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  });
  return (await Promise.all(maps)).flat();
}

const rowOf = ({ keys, label }: Binding) =>
  `| ${keys.map((key) => `\`${keyLabel(key).replace('|', '\\|')}\``).join(' ')} | ${label} |\n`;

export async function keysPage(): Promise<string> {
  const maps = await declaredKeyMaps();
  const titles = [...new Set(['Everywhere', 'Terminal', 'Moving', ...maps.map((map) => map.title).sort()])];
  const sections = titles.flatMap((title) => {
    const bindings = maps.filter((map) => map.title === title).flatMap((map) => Object.values(map.bindings));
    const rows = [...new Set(bindings.filter(({ keys }) => keys.length > 0).map(rowOf))];
    return rows.length === 0 ? [] : [`## ${title}\n\n| Keys | Does |\n| --- | --- |\n${rows.join('')}`];
  });
  const intro =
    'In the terminal UI, `?` lists those that work just now. You can [swap or move keys](../terminal-ui.md#keys).\n';
  return ['# Keys\n', intro, ...sections].join('\n');
}
