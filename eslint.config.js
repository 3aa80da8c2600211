import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Keeps imports running one way: src to commands and tui, those two to core. */
const forbid = (layers, packages) => {
  const layer = `^(#|(\\.\\./)+)(${layers.join('|')})/`;
  const message = 'Imports run one way: src, then commands and tui, then core.';
  return {
    'no-restricted-imports': ['error', { paths: packages, patterns: [{ regex: layer, message }] }],
    'no-restricted-syntax': [
      'error',
      { selector: `ImportExpression[source.value=/${layer.replaceAll('/', '\\u002F')}/]`, message },
    ],
    'no-restricted-globals': [
      'error',
      { name: 'process', message: 'Take it from the host that src passes in.' },
    ],
    'no-console': 'error',
  };
};

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['{src,core,commands,tui,scripts}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    // Declarations are plain objects whose functions never use `this`, and are meant to be destructured.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['core/**'],
    rules: forbid(['src', 'demo', 'commands', 'tui'], ['ink', 'react', 'commander', 'chalk']),
  },
  { files: ['commands/**'], rules: forbid(['src', 'demo', 'tui'], ['ink', 'react']) },
  {
    files: ['tui/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbid(['src', 'demo', 'commands'], ['commander']),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
);
