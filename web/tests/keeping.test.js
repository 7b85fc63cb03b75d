// No work is lost: not to another tab, a killed server, a damaged file or a slip of the hand.
import assert from 'node:assert/strict';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Server, gameWith, openView, test, withClipboard } from './harness.js';
import { OPENING, RECORD } from './positions.js';

const ENDED = `#player1 maven maven
#player2 greedy greedy
${'>maven: AAEEIIO - +0 0\n>greedy: JKQVWXZ - +0 0\n'.repeat(3)}>maven: AAEEIIO (AAEEIIO) -7 -7
>greedy: JKQVWXZ (JKQVWXZ) -49 -49
`;

test('a second tab follows the game, and one in another browser catches up', async (t) => {
  const first = await gameWith(t, 'EJKORAT');
  await first.pass(2);
  const second = await first.another('play');
  const server = await Server.start(t, { home: first.server.home });
  const stale = await openView(t, 'play', { server });
  await stale.turn(2).waitFor();
  for (const turns of [4, 6, 8]) await second.pass(turns);
  await first.turn(8).waitFor();
  assert.deepEqual(await first.snapshot(), await second.snapshot());

  await stale.button('Take back').dispatchEvent('click');
  await stale.toasts('changed in another tab, so nothing was done');
  assert.deepEqual(await stale.snapshot(), await second.snapshot());
});

test('Try again tries again, and a killed server leaves all as it was', async (t) => {
  const tab = await gameWith(t, 'EJKORAT');
  await tab.page.keyboard.type('joker\n');
  await tab.turn(2).waitFor();
  await tab.pass(4);
  const replied = await tab.snapshot();
  await tab.press('Take back');
  await tab.turn(3).waitFor({ state: 'detached' });
  await tab.press('Hint');
  await tab.shows('status', 'scores');
  const before = await tab.snapshot();

  await tab.server.killEngines();
  await tab.dialog.getByText('The engine has ended').waitFor();
  await Promise.all([tab.page.waitForEvent('load'), tab.press('Try again', tab.dialog)]);
  await tab.shows('status', 'scores');

  await tab.server.kill();
  await tab.press('Try again', tab.dialog);
  await tab.dialog.getByText('There was still no answer').waitFor();
  await Promise.all([tab.page.waitForEvent('load'), tab.server.start()]);
  await tab.shows('status', 'scores');
  assert.deepEqual(await tab.snapshot(), before);

  // The same reply shows that the unseen rack is the same.
  await tab.pass(4);
  assert.deepEqual(await tab.snapshot(), replied);
});

test('Take back and New game are undone, and Games lists and deletes', async (t) => {
  const tab = await gameWith(t, 'EJKORAT');
  await tab.pass(2);
  const before = await tab.snapshot();
  await tab.press('Take back');
  await tab.undo();
  await tab.turn(2).waitFor();
  await tab.press('Take back');
  await tab.turn(1).waitFor({ state: 'detached' });
  await tab.page.keyboard.type('joker\n');
  await tab.turn(2).waitFor();
  await tab.page.keyboard.press('Control+z'); // too late, since it would drop JOKER
  await tab.showGames();
  await tab.dialog.getByText('Before “Take back”').click();
  await tab.shows('moves', 'Pass');
  await tab.undo();
  await tab.shows('moves', 'JOKER');
  await tab.undo();
  await tab.shows('moves', 'Pass');
  assert.deepEqual(await tab.snapshot(), before);

  await tab.press('New game');
  await tab.chooseTerms({ opponent: 'casual' });
  await tab.shows('scores', 'casual');
  await tab.undo();
  await tab.turn(2).waitFor();
  assert.deepEqual(await tab.snapshot(), before);

  await tab.showGames();
  const row = tab.dialog.locator('li', { hasText: 'You against casual' });
  await tab.press('Delete', row);
  await tab.press('Undo', row);
  await tab.button('Delete', row).waitFor();
  await row.locator('.entry').click();
  await tab.shows('scores', 'casual');
});

test('nothing in Analyse destroys a variation, which is saved with the notes', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.openFile(RECORD);
  await tab.shows('moves', 'CAT');
  await tab.page.keyboard.type('jacket\n');
  await tab.shows('moves', 'JACKET+');
  const variation = await tab.snapshot();
  async function isAsItWas() {
    await tab.part('moves').filter({ hasText: 'JACKET+' }).waitFor();
    assert.deepEqual(await tab.snapshot(), variation);
  }
  async function comesBack(act) {
    await act();
    await tab.part('moves').filter({ hasNotText: 'JACKET+' }).waitFor();
    await tab.undo();
    await isAsItWas();
  }
  const saved = String(await tab.saved());
  for (const kept of [
    '#title The final',
    '#lexicon CSW21',
    'Missed JACKET',
    'A poor rack',
    'JACKET +',
  ])
    assert.ok(saved.includes(kept), `no ${kept} in ${saved}`);

  await tab.openFile('#player1 a A\n>a: ACT 1A CAT +5 5\n');
  await tab.toasts('line 2: the first play must cover the start square');
  await isAsItWas();
  await comesBack(() => tab.openFile('#player1 a A\n>a: ACT 8G ACT +10 10\n>b: @@\n'));
  await withClipboard(async () => {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), OPENING);
    await comesBack(() => tab.page.keyboard.press('Control+V'));
  });
  await comesBack(async () => {
    await tab.press('Set up');
    await tab.press('Done');
  });
  await comesBack(async () => {
    await tab.goTo('play');
    await tab.press('Analyse game');
    await tab.isIn('analyse');
  });
  await comesBack(() => tab.press('Delete this variation'));

  await tab.press('First position');
  await tab.typeRack('AEINRST');
  await tab
    .part('lines')
    .locator('option', { hasText: 'rack AEINRST' })
    .waitFor({ state: 'attached' });
  await tab.part('lines').selectOption('Move 1: 8H JACKET');
  await isAsItWas();
  await tab.press('Back to the record');
  await tab.shows('moves', /CAT.*Missed JACKET.*SO/);
  assert.equal(String(await tab.saved()), RECORD);
});

test('a position that is half set up outlasts a reload, a paste and Cancel', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.press('Set up');
  await tab.page.keyboard.type('zap');
  await tab.part('rack-0').fill('S');
  await tab.reload();
  assert.equal(await tab.tiles('.board .tile'), 'ZAP');
  const interruptions = [() => tab.press('Cancel'), () => tab.openFile(OPENING)];
  for (const interrupt of interruptions) {
    await interrupt();
    await tab.part('editor').waitFor({ state: 'hidden' });
    await tab.press('Set up');
    await tab.press('Back to the set-up that I left');
    assert.equal(await tab.tiles('.board .tile'), 'ZAP');
  }
  await tab.press('Done');
  await tab.shows('candidates', 'ZAPS');
  await tab.openFile(RECORD);
  await tab.shows('moves', 'CAT');
  await tab.undo();
  await tab.shows('candidates', 'ZAPS');
  await tab.typeRack('E');
  await tab.undo();
  await tab.shows('candidates', 'ZAPS');
});

test('a folder that cannot be written, and a damaged file, are explained', async (t) => {
  const server = await Server.start(t);
  await mkdir(dirname(server.folder));
  await writeFile(server.folder, 'a file is in the way');
  const tab = await gameWith(t, 'EJKORAT', { server });
  const banner = tab.page.locator('.trouble');
  await tab.pass(2);
  await banner.filter({ hasText: /not saved yet.*Cannot write .*Not a directory/ }).waitFor();
  await tab.press('Try again', banner);
  await tab.toasts('still cannot be saved');
  await rm(server.folder);
  await tab.press('Try again', banner);
  await banner.waitFor({ state: 'hidden' });
  await tab.restartServer();
  await tab.turn(2).waitFor();

  for (const name of await readdir(server.folder)) await writeFile(join(server.folder, name), '{');
  await tab.reload();
  await tab.toasts(/cannot be opened, since .*jsonl is damaged/);
  await tab.shows('status', 'Your turn');
  await tab.showGames();
  await tab.dialog.getByText('A damaged file').nth(1).waitFor();
});

test('what the first release left in the browser is taken over', async (t) => {
  const start = { cgp: OPENING, racks: [[...'AEJKORT'], []], mover: 0 };
  const next = { position: { racks: [[], [...'SS']], mover: 1 }, turn: { move: '8D.JOKER' } };
  const left = {
    play: { id: 'f00', players: [null, 'plodder'], gcg: RECORD },
    watch: { id: 'f01', players: ['maven', 'greedy'], gcg: ENDED },
    study: { frames: [{ position: start }, next], index: 1, source: null, branch: 0 },
  };
  const prepare = (context) =>
    context.addInitScript((values) => {
      for (const [name, value] of Object.entries(location.host ? values : {}))
        localStorage[`jackdaw/1/open-english/15/100/${name}`] ??= JSON.stringify(value);
    }, left);
  const tab = await openView(t, 'play', { prepare });
  await tab.shows('moves', /CAT.*SO/);
  await tab.goTo('watch');
  await tab.shows('status', 'maven wins');
  await tab.goTo('analyse');
  await tab.shows('moves', 'JOKER');
  await tab.reload();
  await tab.showGames();
  await tab.dialog.waitFor();
  assert.equal(await tab.dialog.locator('[data-part="stored"] li').count(), 3);
});
