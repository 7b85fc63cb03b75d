import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { openView, scratch } from './harness.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const RECORD = Buffer.from(
  `#player1 a Nuño ${MARKUP}\r\n#player2 b Bo\r\n#title ${MARKUP}\r\n#lexicon CSW21\r\n` +
    `>a: ACTEJKR 8G CAT +10 10\r\n#note ${MARKUP}\r\n>b: SOVVWWU J8 SO +8 8\r\n`,
  'latin1',
);

const candidates = (tab) => tab.view.locator('button.candidate');

async function copied(tab) {
  await tab.toasts('on the clipboard', () => tab.press('Copy CGP'));
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

async function openRecord(tab) {
  const [chooser] = await Promise.all([
    tab.page.waitForEvent('filechooser'),
    tab.press('Open GCG'),
  ]);
  await chooser.setFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer: RECORD });
  await tab.shows('moves', 'CAT');
}

test('a simulation converges until it is stopped, and a move is previewed', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.paste('15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 EJKORAT/ 0/0 0');
  await tab.press('Simulate');
  await tab.shows('progress', 'playouts');
  const early = await tab.part('progress').textContent();
  await tab
    .part('progress')
    .filter({ hasNotText: new RegExp(`^${early}`) })
    .waitFor();
  await tab.press('Stop');
  await tab.part('simulate').waitFor();
  assert.match(await candidates(tab).first().textContent(), /%$/);

  await candidates(tab)
    .filter({ hasText: /^8DJOKER48/ })
    .click();
  await tab.square('D8').locator('.preview').waitFor();
  assert.equal(await tab.tiles('.preview'), 'JOKER');
  await tab.press('Play it');
  await tab.shows('moves', 'JOKER+48');
  assert.match(String(await tab.saved()), /^>Player_1: AEJKORT 8D JOKER \+48 48$/m);
});

test('a GCG is stepped through, and its names and notes stay text', async (t) => {
  const tab = await openView(t, 'analyse');
  await openRecord(tab);
  assert.equal(await tab.view.locator('.seat .name').first().textContent(), `Nuño ${MARKUP}`);
  assert.equal(await tab.view.locator('.remark').textContent(), MARKUP);
  assert.equal(await tab.view.locator('img').count(), 0);
  await tab.shows('warnings', 'CSW21');
  await candidates(tab).filter({ hasText: 'CATplayed' }).waitFor();

  await tab.page.keyboard.press('ArrowRight');
  assert.equal(await tab.tiles('.board .tile'), 'CAT');
  assert.equal(await tab.tiles('.rack .tile'), 'OSUVVWW');
  assert.equal(
    await copied(tab),
    '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 OSUVVWW/ 0/10 0 lex open-english;',
  );
  await tab.press('Last position');
  await tab.page.reload();
  await tab.square('J9').locator('.tile').waitFor();
  assert.deepEqual(await tab.saved(), RECORD);
});

test('a variation leaves the record whole', async (t) => {
  const tab = await openView(t, 'analyse');
  await openRecord(tab);
  await tab.square('H8').click();
  await tab.page.keyboard.type('jacket\n');
  await tab.shows('moves', 'JACKET');
  await tab.press('Back to the record');
  await tab.shows('moves', /CAT.*SO/);
});

test('a position is set up by hand, and a wrong one is explained', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.press('Set up');
  await tab.page.keyboard.type('zax');
  await tab.page.keyboard.press('Backspace');
  await tab.page.keyboard.press('Shift+P');
  await tab.part('rack-0').fill('sz');
  await tab.part('score-1').fill('22');
  await tab.press('Done');
  await tab.shows('problem', 'the set has only 1');
  await tab.part('rack-0').fill('s');
  await tab.press('Done');
  await candidates(tab).filter({ hasText: 'ZApS' }).waitFor();
  assert.match(await copied(tab), /\/7ZAp5\/.* S\/ 0\/22 0 /);

  await tab.paste('15/15 / 0/0 0');
  await tab.dialog.getByText('needs 15 rows').waitFor();
  assert.equal(await tab.dialog.locator('textarea').inputValue(), '15/15 / 0/0 0');
});

test('an endgame is proven at its reference value, and its line is shown', async (t) => {
  const vectors = new URL('../../tests/vectors/endgames-exact.tsv', import.meta.url);
  const [cgp, value] = (await readFile(vectors, 'utf8')).split('\n')[1].split('\t');
  const tab = await openView(t, 'analyse');
  await tab.paste(cgp);
  await tab.press('Solve');
  await tab.shows('progress', 'Proven');
  const spread = await candidates(tab).first().locator('> :last-child').textContent();
  assert.equal(Number(spread.replace('−', '-')), Number(value));
  await tab.part('line').locator('.turn').first().click();
  assert.notEqual(await tab.tiles('.preview'), '');
  assert.equal(await tab.tiles('.reply'), '');
});

test('a pre-endgame gives each move its chance over the draws', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.paste(
    '2READVISE5/1RETRO1N7/4BONNY6/7U1ADO3/7M1HABLE1/4G1AECIDIAL1/4L2R7/4UREA7/4T2C4G2/4T2Y4E2/4O7L2/JUPOn2ZINNIA2/I1OWSE6T2/NOWT1FIEF3I2/X6DERIGS2 ?AAHOQS/ 715/372 0',
  );
  await tab.press('Solve');
  await tab.shows('progress', 'Proven best');
  await tab.shows('candidates', /Spread.*Win.*100\.0%/);
});

test('the board and the tiles are whatever the server has', async (t) => {
  const words = join(scratch, 'tiny.txt');
  await writeFile(words, 'ANY\nANYS\n');
  const flags = ['--board=standard21', '--tiles=catalan', `--lexicon=${words}`];
  const tab = await openView(t, 'analyse', { flags });
  assert.equal(await tab.view.locator('.square').count(), 21 * 21);
  await tab.playWith('A[NY]EEEIO');
  await tab.page.keyboard.type('a[ny]\n');
  await tab.view.locator('.turn').nth(1).waitFor();
  await tab.shows('moves', '11KANY');
});
