import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { JACKDAW, environmentOf, openView, test } from './harness.js';

const RECORD = '#player1 a Ann\n#player2 b Bo\n>a: SO 8G SO +4 4\n>b: ACEJKRT 9G AT +6 6\n';

test('Review gives the grades of analyze, on a graph, and keeps them', async (t) => {
  const tab = await openView(t, 'analyse');
  const path = join(tab.server.home, 'game.gcg');
  await writeFile(path, RECORD);
  const env = environmentOf(tab.server.home);
  const analysis = promisify(execFile)(JACKDAW, ['analyze', '--json', '--threads=1', path], {
    env,
  });
  await tab.openFile(RECORD);
  await tab.shows('moves', 'SO');
  await tab.part('tally').evaluate((tally) => {
    window.told = [];
    new MutationObserver(() => window.told.push(tally.textContent)).observe(tally, {
      childList: true,
    });
  });
  await tab.press('Review');
  await tab.shows('tally', 'Mistakes: Ann 0, Bo 1. 1 move could not be graded.');
  assert.ok((await tab.page.evaluate(() => window.told)).includes('1 of 2 moves graded.'));
  await tab.shows('verdict', 'not graded (partial rack)');

  const { grade, win_chance: chance } = JSON.parse((await analysis).stdout).turns[1];
  const point = tab.part('graph').locator(`.point.${grade.severity}`);
  assert.match(
    await point.getAttribute('title'),
    new RegExp(`${(100 - 100 * chance).toFixed(1)}% for Ann`),
  );
  await tab.turn(2).locator(`.mark.${grade.severity}`).waitFor();
  await point.click();
  await tab.shows('verdict', grade.reason.replace(/\.(?=\S)/g, ' '));
  await tab.square('G9').locator('.preview[data-tile="A"]').waitFor();
  const alternatives = tab.part('alternatives').locator('button');
  assert.deepEqual(
    await alternatives.locator('.word').allTextContents(),
    [...grade.alternatives, grade.played].map(({ move }) => move.split('.')[1]),
  );
  await alternatives.first().click();
  await tab.view.locator('.badge', { hasText: `${grade.best.score}` }).waitFor();

  const before = await tab.part('review').innerText();
  await tab.restartServer();
  assert.equal(await tab.part('review').innerText(), before);
  assert.equal(await tab.view.locator('.mark').count(), 1);
});
