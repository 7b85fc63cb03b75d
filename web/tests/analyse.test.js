import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addLexicon, newHome, openView, scratch, test, withClipboard } from './harness.js';
import { ENDGAME, OPENING, PRE_ENDGAME } from './positions.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const RECORD = Buffer.from(
  `#player1 a Nuño ${MARKUP}\r\n#player2 b Bo\r\n#title ${MARKUP}\r\n#lexicon CSW21\r\n` +
    `>a: ACTEJKR 8G CAT +10 10\r\n#note ${MARKUP}\r\n>b: SOVVWWU J8 SO +8 8\r\n`,
  'latin1',
);

const copied = (tab) =>
  withClipboard(async () => {
    await tab.press('Copy position');
    await tab.toasts('on the clipboard');
    return tab.page.evaluate(() => navigator.clipboard.readText());
  });

test('a simulation is listed by its win chances, and a move is previewed', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.paste(OPENING);
  await tab.candidates.first().waitFor();
  // From within the page, since on a busy machine the endless search would starve this test.
  await tab.part('search').evaluate((panel) => {
    const stop = panel.querySelector('[data-part="stop"]');
    const observer = new MutationObserver(() => {
      if (!panel.textContent.includes('playouts')) return;
      observer.disconnect();
      stop.click();
    });
    observer.observe(panel, { childList: true, subtree: true });
  });
  await tab.press('Simulate');
  await tab.shows('progress', 'playouts');
  await tab.part('simulate').waitFor();
  const chances = (await tab.candidates.locator('> :last-child').allTextContents()).map(parseFloat);
  assert.ok(chances.length >= 10);
  assert.deepEqual(
    chances,
    chances.toSorted((a, b) => b - a),
  );

  await tab.candidates.filter({ hasText: /^8DJOKER48/ }).click();
  await tab.square('D8').locator('.preview').waitFor();
  assert.equal(await tab.tiles('.preview'), 'JOKER');
  await tab.press('Play it');
  await tab.shows('moves', 'JOKER+48');
  assert.match(String(await tab.saved()), /^>Player_1: AEJKORT 8D JOKER \+48 48$/m);
});

test('a heat map shows where the reply to a chosen move scores', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.paste(OPENING);
  await tab.part('heat').check();
  await tab.candidates.filter({ hasText: /^8DJOKER48/ }).click();
  await tab.shows('heat-text', /After 8D JOKER, the reply averages \d+.*Estimated from 500/);
  // An S hooks JOKER, and no one play reaches a corner.
  assert.match(await tab.square('I8').getAttribute('title'), /% of replies use I8, and average/);
  assert.equal(await tab.square('A1').locator('.heat').count(), 0);
  assert.equal(await tab.square('D8').locator('.heat').count(), 0);
  await tab.part('heat').uncheck();
  await tab.square('I8').locator('.heat').waitFor({ state: 'detached' });
});

test('a rack that is partly known is said to be, and a phony is still listed', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.openFile('#player1 a Ann\n#player2 b Bo\n>a: ACT 8G TCA +10 10\n>b: -3 +0 0\n');
  await tab.shows('caveat', 'Only 3 of the 7 tiles that Ann held are known');
  await tab.shows('candidates', 'TCAplayed10TCA is not in the word list');
  await tab.press('Next position');
  await tab.shows('candidates', 'Exchange 3 tilesplayed');
  await tab.shows('progress', 'This rack was not recorded');
});

test('a GCG is stepped through, and its names and notes stay text', async (t) => {
  const tab = await openView(t, 'analyse');
  const [chooser] = await Promise.all([
    tab.page.waitForEvent('filechooser'),
    tab.press('Open file'),
  ]);
  await chooser.setFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer: RECORD });
  await tab.shows('moves', 'CAT');
  assert.equal(await tab.view.locator('.seat .name').first().textContent(), `Nuño ${MARKUP}`);
  assert.equal(await tab.view.locator('.remark').textContent(), MARKUP);
  assert.equal(await tab.view.locator('img').count(), 0);
  await tab.shows('warnings', 'CSW21');
  const played = tab.candidates.filter({ hasText: 'CATplayed' });
  await played.waitFor();
  const isInSight = (row) =>
    row.getBoundingClientRect().bottom <=
    row.closest('.scroller').getBoundingClientRect().bottom + 1;
  assert.ok(await played.evaluate(isInSight));

  await tab.page.keyboard.press('ArrowRight');
  assert.equal(await tab.tiles('.board .tile'), 'CAT');
  assert.equal(await tab.tiles('.rack .tile'), 'OSUVVWW');
  assert.equal(
    await copied(tab),
    '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 OSUVVWW/ 0/10 0 lex open-english;',
  );
  await tab.press('Last position');
  await tab.reload();
  await tab.square('J9').locator('.tile').waitFor();
  assert.deepEqual(await tab.saved(), RECORD);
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
  await tab.candidates.filter({ hasText: 'ZApS' }).waitFor();
  assert.match(await copied(tab), /\/7ZAp5\/.* S\/ 0\/22 0 /);

  await tab.paste('15/15 / 0/0 0');
  await tab.dialog.getByText('needs 15 rows').waitFor();
  assert.equal(await tab.dialog.locator('textarea').inputValue(), '15/15 / 0/0 0');
});

test('an endgame is proven at its reference value, as a gain and as a final margin', async (t) => {
  const tab = await openView(t, 'analyse');
  const [own, other] = ENDGAME.cgp.split(' ')[2].split('/').map(Number);
  const margin = own - other + ENDGAME.value;
  await tab.paste(ENDGAME.cgp);
  await tab.press('Solve');
  await tab.shows('progress', `Proven: with best play Player 1 `);
  await tab.shows(
    'progress',
    `${Math.abs(ENDGAME.value)} from here, and ${margin > 0 ? 'wins' : 'loses'} by ${Math.abs(margin)}.`,
  );
  const cells = await tab.candidates.first().locator('> *').allTextContents();
  assert.deepEqual(
    cells.slice(2).map((cell) => Number(cell.replace('−', '-'))),
    [ENDGAME.value, margin],
  );
  await tab.part('line').locator('.turn').first().click();
  assert.notEqual(await tab.tiles('.preview'), '');
  assert.equal(await tab.tiles('.reply'), '');
});

test('a pre-endgame gives each move its chance over the draws', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.paste(PRE_ENDGAME);
  await tab.press('Solve');
  await tab.shows('progress', 'Proven best');
  await tab.shows('candidates', /Score.*Win.*100\.0%/);
});

test('the board and the tiles are whatever the server has', async (t) => {
  const words = join(scratch, 'tiny.txt');
  await writeFile(words, 'ANY\nANYS\n');
  const flags = ['--board=standard21', '--tiles=catalan', `--lexicon=${words}`];
  const home = await newHome();
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  await addLexicon(home, 'pairs', pairs);
  const tab = await openView(t, 'analyse', { flags, home });
  assert.equal(await tab.view.locator('.square').count(), 21 * 21);
  await tab.typeRack('A[NY]EEEIO');
  await tab.playOn();
  await tab.page.keyboard.type('a[ny]\n');
  await tab.view.locator('.turn').nth(1).waitFor();
  await tab.shows('moves', '11KANY');

  // The engine finds its way back to a list that is only a file.
  await tab.press('New game');
  await tab.chooseTerms({ lexicon: 'pairs', seat: '1' });
  await tab.shows('status', /plodder played \w+ \w\w for/);
  await tab.goTo('analyse');
  await tab.shows('candidates', 'ANY');
});

test('a file opens up to the limit, and one past it leaves the game as it was', async (t) => {
  const tab = await openView(t, 'analyse');
  const record = '#player1 a Ann\n#player2 b Bo\n>a: ACEJKRT 8G CAT +10 10\n';
  const emptyLine = '\n'.padStart(100);
  await tab.openFile(record.padEnd(500_000, emptyLine));
  await tab.shows('moves', 'CAT');
  await tab.openFile(record.replace('CAT', 'ACT').padEnd(500_001, emptyLine));
  await tab.toasts('over 500 kB');
  await tab.shows('moves', 'CAT');
});
