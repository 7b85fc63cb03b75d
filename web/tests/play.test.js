import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, centreOf, openView, startServer } from './harness.js';

async function gameWith(t, rack, options) {
  const tab = await openView(t, 'analyse', options);
  await tab.playWith(rack);
  return tab;
}

const turnNumber = (tab, number) => tab.view.locator('.turn').nth(number - 1);

test('a game is played to its end, and its record agrees with the score', async (t) => {
  const tab = await openView(t, 'play');
  await tab.shows('status', 'Your turn');
  await tab.press('New game');
  await tab.dialog.getByLabel('greedy').check();
  await tab.dialog.getByLabel('The engine starts').check();
  await tab.press('Start', tab.dialog);
  for (let turns = 1; ; turns += 2) {
    await turnNumber(tab, turns).or(tab.view.locator('.status.final')).first().waitFor();
    await tab.shows('status', /Your turn| wins?, |A tie/);
    if (await tab.part('hint').isDisabled()) break;
    await tab.press('Hint');
    await tab.shows('status', /scores|Hint:/);
    await tab.press((await tab.part('submit').isEnabled()) ? 'Play' : 'Pass');
  }
  const scores = await tab.view.locator('.seat .score').allTextContents();
  const record = String(await tab.saved());
  const lastTotal = (nick) =>
    record
      .match(new RegExp(`^>${nick}: .*`, 'gm'))
      .at(-1)
      .split(' ')
      .at(-1);
  assert.deepEqual([lastTotal('greedy'), lastTotal('You')], scores);
  assert.ok(scores.every((score) => score > 200));
  await tab.shows('moves', 'Tiles left');

  await tab.press('Analyse game');
  await tab.page.locator('section[data-part="analyse"]').waitFor();
  assert.deepEqual(await tab.view.locator('.seat .score').allTextContents(), scores);
});

test('the keyboard alone makes a play, with its score shown as it goes down', async (t) => {
  const tab = await gameWith(t, 'EJKOR?V');
  const { keyboard } = tab.page;
  for (const key of ['ArrowUp', 'ArrowUp', 'Space']) await keyboard.press(key);
  await keyboard.type('j');
  await tab.shows('status', 'must cover the start square');
  await keyboard.type('okv');
  await tab.shows('status', 'JOKV is not in open-english');
  assert.ok(await tab.part('submit').isDisabled());
  await tab.toasts('JOKV is not in', () => keyboard.press('Enter'));
  await keyboard.press('Backspace');
  await keyboard.type('ers');
  await tab.shows('status', 'H7 JOKERs scores 32');
  assert.equal(await tab.view.locator('.badge').textContent(), '32');
  await keyboard.press('Enter');
  await turnNumber(tab, 2).waitFor();
  assert.match(await turnNumber(tab, 1).textContent(), /H7JOKERs\+32/);

  await tab.press('Take back');
  await turnNumber(tab, 1).waitFor({ state: 'detached' });
  assert.equal(await tab.tiles('.rack .tile'), '?EJKORV');
});

test('a mouse drags tiles to the board, about it, and back', async (t) => {
  const tab = await gameWith(t, 'AQ?VVWW');
  await tab.rackTile('Q').dragTo(tab.square('H8'));
  await tab.rackTile('A').dragTo(tab.square('A1'));
  await tab.shows('status', 'one row or one column');
  await tab.square('A1').dragTo(tab.square('I8'));
  await tab.rackTile('?').dragTo(tab.square('J8'));
  await tab.press('blank T', tab.dialog);
  await tab.shows('status', '8H QAt scores 22');
  await tab.square('H8').dragTo(tab.view.locator('.slot').last());
  assert.equal(await tab.tiles('.rack .tile'), 'VVWWQ');
  assert.equal(await tab.tiles('.board .tile'), 'At');
});

test('a finger drags and taps tiles on a phone', async (t) => {
  const tab = await gameWith(t, 'ACTVVWW', { device: PHONE });
  const session = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await tab.page.evaluate(() => scrollTo(0, 0));
  await touch('touchStart', await centreOf(tab.rackTile('C')));
  await touch('touchMove', await centreOf(tab.square('H12')));
  await touch('touchMove', await centreOf(tab.square('H8')));
  await touch('touchEnd');
  await tab.square('H8').locator('.tile').waitFor();
  await tab.square('I8').tap();
  await tab.square('I8').locator('.cursor').waitFor();
  await tab.rackTile('A').tap();
  await tab.rackTile('T').tap();
  await tab.shows('status', '8H CAT scores 10');
});

test('tiles are exchanged, and the unseen ones are counted', async (t) => {
  const tab = await gameWith(t, 'AEQVVWW');
  await tab.shows('unseen', 'Q0R6S4T6U4V0W0');
  await tab.press('Exchange');
  await tab.press('Q', tab.dialog);
  await tab.page.keyboard.type('vv');
  await tab.page.keyboard.press('Enter');
  await turnNumber(tab, 1).filter({ hasText: 'Exchange QVV' }).waitFor();
  assert.doesNotMatch(await tab.tiles('.rack .tile'), /[QV]/);
});

test('a second tab takes up the game, and the first catches up', async (t) => {
  const first = await gameWith(t, 'EJKORAT');
  const second = await first.another('play');
  await second.shows('status', 'Your turn');
  await second.page.keyboard.type('joker\n');
  await turnNumber(second, 2).waitFor();
  await first.page.evaluate(() => dispatchEvent(new Event('focus')));
  await turnNumber(first, 2).waitFor();
  assert.equal(await first.tiles('.board .tile'), await second.tiles('.board .tile'));
});

test('neither a reload nor a new server loses the game', async (t) => {
  const tab = await gameWith(t, 'EJKORAT');
  await tab.page.keyboard.type('joker\n');
  await turnNumber(tab, 2).waitFor();
  await tab.press('Hint');
  await tab.shows('status', 'scores');
  const snapshot = async () => [
    await tab.tiles('.board .tile'),
    await tab.tiles('.pending'),
    await tab.tiles('.rack .tile'),
    await tab.view.innerText(),
  ];
  const before = await snapshot();
  await tab.page.reload();
  await tab.shows('status', 'scores');
  assert.deepEqual(await snapshot(), before);

  await tab.server.stop();
  await tab.dialog.getByText('Not connected').waitFor();
  await Promise.all([
    tab.page.waitForEvent('load'),
    startServer(t, [], new URL(tab.server.address).port),
  ]);
  await tab.shows('status', 'scores');
  assert.deepEqual(await snapshot(), before);
});
