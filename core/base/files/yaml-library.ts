// Load this file on demand, not the package: bundled, a CommonJS package has no named exports for `import()`.
export { Document, isNode, isScalar, Lexer, LineCounter, parseDocument, stringify, visit } from 'yaml';
