import assert from 'node:assert/strict';
import { openView, test } from './harness.js';

test('a move that is clicked has its own board, scores and racks', async (t) => {
  const tab = await openView(t, 'watch');
  await tab.part('first').selectOption('greedy');
  await tab.part('second').selectOption('plodder');
  await tab.part('pace').selectOption('Flat out');
  await tab.press('New game');
  await tab.shows('status', /wins, \d+ to \d+|A tie/);
  await tab.shows('moves', /opponent .*Tiles left/);

  const plays = String(await tab.saved())
    .match(/^>.*/gm)
    .map((line) => line.split(' '));
  await tab.turn(2).click();
  await tab.shows('status', 'After move 2 of');
  assert.deepEqual(await tab.scores(), [plays[0].at(-1), plays[1].at(-1)]);
  assert.equal(await tab.tiles('.rack .tile'), plays[2][1] + plays[3][1]);
  const placed = (plays[0][3] + plays[1][3]).replaceAll('.', '');
  assert.deepEqual([...(await tab.tiles('.board .tile'))].sort(), [...placed].sort());
  await tab.shows('thinking', `plodder held ${plays[1][1]}`);
  await tab.press('Previous move');
  assert.deepEqual(await tab.scores(), [plays[0].at(-1), '0']);
});

test('a killed server loses neither the racks nor the reasons', async (t) => {
  const tab = await openView(t, 'watch');
  await tab.press('One move');
  await tab.shows('thinking', 'maven held');
  await tab.shows('candidates', '%');
  const before = await tab.view.innerText();
  await tab.restartServer();
  assert.equal(await tab.view.innerText(), before);
});
