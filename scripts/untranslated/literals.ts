import ts from 'typescript';

/** Properties whose value a front end translates later. */
const TRANSLATED = /^(show|notLiveAs|refuses)$/;
const TRANSLATED_IN_UI = /^(label|title|hint)$/;

/** The value of the nearest constant of this name. */
function constantNamed(name: string, scope: ts.Node): ts.Node | undefined {
  if (ts.isSourceFile(scope) || ts.isBlock(scope)) {
    const declared = scope.statements
      .filter(ts.isVariableStatement)
      .flatMap((statement) => [...statement.declarationList.declarations])
      .find((declaration) => declaration.name.getText() === name);
    if (declared) return declared.initializer;
  }
  return ts.isSourceFile(scope) ? undefined : constantNamed(name, scope.parent);
}

/** The strings that an expression can come to. */
function outcomesOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isIdentifier(node)) return outcomesOf(constantNamed(node.text, node));
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(outcomesOf);
  if (ts.isParenthesizedExpression(node)) return outcomesOf(node.expression);
  if (ts.isArrowFunction(node)) return outcomesOf(node.body);
  if (ts.isBinaryExpression(node) && /^(\?\?|\|\||&&)$/.test(node.operatorToken.getText()))
    return outcomesOf(node.right);
  return [];
}

/** The literal screen text of a source file: what it passes to `t`, and what it declares for others to. */
export function literalsIn(path: string, source: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && /(^|\.)t$/.test(node.expression.getText())) {
      found.push(...outcomesOf(node.arguments[0]));
    } else if (ts.isPropertyAssignment(node)) {
      const name = node.name.getText();
      const { initializer } = node;
      if (TRANSLATED.test(name) || (path.startsWith('tui/') && TRANSLATED_IN_UI.test(name)))
        found.push(...outcomesOf(initializer));
      if (name === 'facts' && ts.isObjectLiteralExpression(initializer))
        found.push(
          ...initializer.properties.flatMap((fact) =>
            fact.name && 'text' in fact.name ? [fact.name.text] : [],
          ),
        );
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return found.filter((text) => /\p{L}/u.test(text));
}
