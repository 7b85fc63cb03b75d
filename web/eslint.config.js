import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: 'Names and notes come from files, and must stay text.',
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': ['error', ...markup],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
