import ts from 'typescript';
import type { Role } from '#core/base/display';

export interface Use {
  text: string;
  role?: Role;
}

/** Properties whose value a front end translates later. */
const TRANSLATED = /^(label|title)$/;
const TRANSLATED_AS_VALUE = /^(show|notLiveAs)$/;
const TRANSLATED_IN_UI = /^(label|title|hint|note|help)$/;

/** Routes are read whole, and these print no screen text through properties. */
const DECLARES_NOTHING = /^(commands|core\/(navigation|accounts|console|telemetry))\//;

/** Such a key names data, and is no label. */
const IDENTIFIER = /^[a-z]\w*$/;

function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

const nameOf = (node: ts.Node) =>
  ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node) ? node.name?.getText() : undefined;

/** What the calls in its own file pass to a function in this place. */
function argumentsOf(called: ts.SignatureDeclaration, place: number): ts.Node[] {
  const { parent } = called;
  // The first parameter of what is given to `list.map` is each of that list.
  if (isCallOf(/\.map$/, parent) && ts.isPropertyAccessExpression(parent.expression))
    return place === 0 ? [parent.expression.expression] : [];
  const name = nameOf(called) ?? nameOf(called.parent);
  return descendants(called.getSourceFile())
    .filter(ts.isCallExpression)
    .filter(({ expression }) => ts.isIdentifier(expression) && expression.text === name)
    .flatMap((call) => call.arguments[place] ?? []);
}

/** What the nearest constant, function or parameter of this name is given. */
function valuesNamed(name: string, scope: ts.Node): ts.Node[] {
  if (ts.isSourceFile(scope) || ts.isBlock(scope)) {
    const declared = scope.statements
      .flatMap((one): readonly ts.Node[] =>
        ts.isVariableStatement(one) ? one.declarationList.declarations : [one],
      )
      .find((one) => nameOf(one) === name);
    if (declared)
      return ts.isVariableDeclaration(declared) ? [declared.initializer ?? []].flat() : [declared];
  } else if (ts.isFunctionLike(scope)) {
    const place = scope.parameters.findIndex((parameter) => parameter.name.getText() === name);
    if (place >= 0) return [scope.parameters[place]?.initializer ?? [], argumentsOf(scope, place)].flat();
  }
  return ts.isSourceFile(scope) ? [] : valuesNamed(name, scope.parent);
}

/** The expressions from which this one takes its value. */
function sourcesOf(node: ts.Node): readonly (ts.Node | undefined)[] {
  if (ts.isIdentifier(node)) return valuesNamed(node.text, node);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node))
    return [node.expression];
  if (ts.isElementAccessExpression(node) || ts.isCallExpression(node)) return [node.expression];
  if (ts.isObjectLiteralExpression(node))
    return node.properties.filter(ts.isPropertyAssignment).map(({ initializer }) => initializer);
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  if (ts.isArrowFunction(node) || ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node))
    return [node.body];
  if (ts.isBlock(node))
    return descendants(node)
      .filter(ts.isReturnStatement)
      .map((one) => one.expression);
  if (!ts.isBinaryExpression(node)) return [];
  const operator = node.operatorToken.getText();
  return operator === '&&' ? [node.right] : /^(\?\?|\|\|)$/.test(operator) ? [node.left, node.right] : [];
}

/** The strings that an expression can come to. */
function outcomesOf(node: ts.Node | undefined, seen = new Set<ts.Node>()): string[] {
  if (!node || seen.has(node)) return [];
  seen.add(node);
  return ts.isStringLiteralLike(node) ? [node.text] : sourcesOf(node).flatMap((one) => outcomesOf(one, seen));
}

const usesOf = (node: ts.Node | undefined, role?: Role): Use[] =>
  outcomesOf(node).map((text) => ({ text, role }));

const isCallOf = (name: RegExp, node: ts.Node): node is ts.CallExpression =>
  ts.isCallExpression(node) && name.test(node.expression.getText());

/** The labels of a change's facts, wherever in the expression they stand. */
const factsOf = (node: ts.Node, seen = new Set<ts.Node>()): Use[] => {
  if (seen.has(node)) return [];
  seen.add(node);
  if (!ts.isObjectLiteralExpression(node))
    return sourcesOf(node).flatMap((one) => (one ? factsOf(one, seen) : []));
  return node.properties.flatMap((fact) =>
    ts.isSpreadAssignment(fact)
      ? factsOf(fact.expression, seen)
      : 'text' in fact.name && !IDENTIFIER.test(fact.name.text)
        ? [{ text: fact.name.text }]
        : [],
  );
};

function ofProperty(path: string, node: ts.ObjectLiteralElementLike, value: ts.Node): Use[] {
  const name = node.name?.getText() ?? '';
  const beside = (node.parent as ts.ObjectLiteralExpression).properties.map((one) => one.name?.getText());
  if (name === 'facts') return factsOf(value);
  if (TRANSLATED_AS_VALUE.test(name)) return usesOf(value, 'value');
  if (name === 'label' && (beside.includes('keys') || path.startsWith('tui/palette/')))
    return usesOf(value, 'action');
  if (name === 'label' && ts.findAncestor(node, (one) => isCallOf(/^defineEnum$/, one)))
    return usesOf(value, 'value');
  if (DECLARES_NOTHING.test(path)) return [];
  if (name === 'refuses' || (path.startsWith('tui/') && TRANSLATED_IN_UI.test(name))) return usesOf(value);
  // A label in lower case is a word for an error message.
  return TRANSLATED.test(name) ? usesOf(value).filter(({ text }) => !/^[a-z][a-z -]*$/.test(text)) : [];
}

function ofNode(path: string, node: ts.Node): Use[] {
  if (isCallOf(/(^|\.)t$/, node))
    return usesOf(node.arguments[0], outcomesOf(node.arguments[2])[0] as Role | undefined);
  if (ts.isPropertyAssignment(node)) return ofProperty(path, node, node.initializer);
  if (ts.isShorthandPropertyAssignment(node)) return ofProperty(path, node, node.name);
  if (ts.isMethodDeclaration(node) && ts.isObjectLiteralExpression(node.parent))
    return ofProperty(path, node, node);
  return [];
}

/** A source file's screen text: what it passes to `t` or declares for others to. And all of its strings. */
export function literalsIn(path: string, source: string): { uses: Use[]; strings: string[] } {
  const nodes = descendants(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return {
    uses: nodes.flatMap((node) => ofNode(path, node)),
    strings: nodes.filter(ts.isStringLiteralLike).map(({ text }) => text),
  };
}
