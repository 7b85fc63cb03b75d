import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openView } from './harness.js';

test('maven plays greedy to the end, and the endgame is explained', async (t) => {
  const tab = await openView(t, 'watch');
  await tab.shows('status', 'maven is to move');
  await tab.press('One move');
  await tab.shows('status', 'greedy is to move');
  await tab.shows('thinking', 'maven held');
  await tab.shows('candidates', '%');

  await tab.part('pace').selectOption('Flat out');
  await tab.press('Run');
  await tab.shows('status', /wins, \d+ to \d+|A tie/);
  assert.match(await tab.view.locator('.explanation').first().textContent(), /^Opponent/);

  const moves = await tab.part('moves').textContent();
  await tab.page.reload();
  await tab.shows('moves', 'Tiles left');
  assert.equal(await tab.part('moves').textContent(), moves);
  await tab.view.locator('button.turn').first().click();
  await tab.shows('thinking', 'maven held');
});
