// Runs the tests of the files named, or of all, two at a time in one browser.
import { readdir } from 'node:fs/promises';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tests } from './harness.js';

const named = process.argv.slice(2).map((path) => pathToFileURL(path).href);
const names = await readdir(new URL('.', import.meta.url));
const all = names.filter((name) => name.endsWith('.test.js')).map((name) => `./${name}`);
for (const file of named.length ? named : all) await import(file);

describe('the page', { concurrency: 2 }, () => {
  for (const definition of tests) it(...definition);
});
