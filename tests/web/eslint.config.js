import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { fileURLToPath, URL } from 'node:url';
import typescript from 'typescript-eslint';

export default defineConfig(js.configs.recommended, {
  files: ['**/*.ts'],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: {
    parserOptions: { project: 'tsconfig.json', tsconfigRootDir: fileURLToPath(new URL('.', import.meta.url)) },
  },
  rules: {
    eqeqeq: 'error',
    'max-len': ['error', 120],
    'max-lines-per-function': ['error', 100],
    // The test runner awaits its own tests.
    '@typescript-eslint/no-floating-promises': [
      'error',
      { allowForKnownSafeCalls: [{ from: 'package', package: 'node:test', name: 'test' }] },
    ],
  },
});
