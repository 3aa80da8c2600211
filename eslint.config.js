import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { floors } from './scripts/lint/floors.js';

const WHOLE_ZOD = { name: 'zod', message: 'Import zod/mini: one use of this slows every start by a third.' };

/** The layers below `src` take the outside world from the host, and keep to their own packages. */
const forbid = (packages) => ({
  'no-restricted-imports': ['error', { paths: [...packages, WHOLE_ZOD] }],
  'no-restricted-globals': [
    'error',
    { name: 'process', message: 'Take it from the host that src passes in.' },
  ],
  'no-console': 'error',
});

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
  {
    files: ['{src,core,commands,tui}/**/*.{ts,tsx}'],
    plugins: { rsctl: { rules: { floors } } },
    rules: { 'rsctl/floors': 'error' },
  },
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['core/**'],
    rules: forbid(['ink', 'react', 'commander', 'chalk']),
  },
  { files: ['commands/**'], rules: forbid(['ink', 'react']) },
  {
    files: ['tui/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbid(['commander']),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
);
