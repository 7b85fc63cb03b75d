import assert from 'node:assert/strict';
import { PHONE, addLexicon, centreOf, gameWith, newHome, openView, test } from './harness.js';
import { ENDGAME } from './positions.js';

test('a game is played to its end, and its record agrees with the score', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.paste(ENDGAME.cgp);
  await tab.candidates.first().waitFor();
  await tab.playOn({ opponent: 'greedy' });
  await tab.press('Exchange');
  await tab.toasts('only while the bag has 7 tiles or more, and it is empty');
  for (let turns = 2; await tab.part('hint').isVisible(); turns += 2) {
    await tab.press('Hint');
    await tab.shows('status', /scores|Hint:/);
    await tab.press((await tab.part('submit').isEnabled()) ? 'Play' : 'Pass');
    await tab.turn(turns).or(tab.view.locator('.status.final')).first().waitFor();
  }
  const scores = await tab.scores();
  const record = String(await tab.saved());
  const lastTotal = (nick) =>
    record
      .match(new RegExp(`^>${nick}: .*`, 'gm'))
      .at(-1)
      .split(' ')
      .at(-1);
  assert.deepEqual([lastTotal('You'), lastTotal('greedy')], scores);
  await tab.shows('moves', 'Tiles left');

  await tab.press('Analyse game');
  await tab.isIn('analyse');
  assert.deepEqual(await tab.scores(), scores);
});

test('the keyboard alone makes a play, with its score shown as it goes down', async (t) => {
  const tab = await gameWith(t, 'EJKOR?V');
  const { keyboard } = tab.page;
  for (const key of ['ArrowUp', 'ArrowUp', 'Space']) await keyboard.press(key);
  await keyboard.type('j');
  await tab.shows('status', 'must cover the start square');
  await keyboard.type('okv');
  await tab.shows('status', 'JOKV is not in the word list (open-english)');
  assert.ok(await tab.part('submit').isDisabled());
  await keyboard.press('Enter');
  await tab.toasts('JOKV is not in');
  await keyboard.press('Backspace');
  await keyboard.type('ers');
  await tab.shows('status', 'H7 JOKERs scores 32. This spends a blank, as S.');
  await keyboard.type('z');
  await tab.shows('status', 'There is no Z left on the rack.');
  assert.equal(await tab.view.locator('.badge').textContent(), '32');
  await keyboard.press('Enter');
  await tab.turn(2).waitFor();
  assert.match(await tab.turn(1).textContent(), /H7JOKERs\+32/);

  await tab.press('Take back');
  await tab.turn(1).waitFor({ state: 'detached' });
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

test('a finger drags tiles, taps them down in either order, and picks them up', async (t) => {
  const tab = await gameWith(t, 'ACT?VWW', { device: PHONE });
  const session = await tab.page.context().newCDPSession(tab.page);
  async function touch(...points) {
    for (const [index, point] of points.entries())
      await session.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [point],
      });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  // A real finger rolls as it taps.
  async function tap(locator) {
    const { x, y } = await centreOf(locator);
    await touch({ x: x - 4, y }, { x: x + 5, y: y + 3 });
  }
  const tileOn = (square) => tab.square(square).locator('.tile');
  await tab.page.evaluate(() => scrollTo(0, 0));
  await touch(
    ...(await Promise.all([tab.rackTile('C'), tab.square('H12'), tab.square('H8')].map(centreOf))),
  );
  await tileOn('H8').waitFor();

  await tap(tab.rackTile('V'));
  await tab.part('rack').locator('[aria-pressed="true"]').waitFor();
  await tap(tab.square('I8'));
  await tab.shows('status', 'CV is not');
  await tap(tab.square('I8'));
  await tileOn('I8').waitFor({ state: 'detached' });

  await tap(tab.square('I8'));
  await tab.square('I8').locator('.cursor').waitFor();
  await tap(tab.rackTile('A'));
  await tap(tab.rackTile('T'));
  await tab.shows('status', '8H CAT scores 10');
  await tap(tab.rackTile('?'));
  await tab.button('blank S', tab.dialog).tap();
  await tab.shows('status', '8H CATs scores 10');
});

test('Exchange shows which tiles go', async (t) => {
  const tab = await gameWith(t, 'AEQVVWW');
  const row = (name) => tab.dialog.locator(`[data-part="${name}"] .tile b`).allTextContents();
  await tab.shows('unseen', 'Q0R6S4T6U4V0W0');
  await tab.press('Exchange');
  await tab.press('Q', tab.dialog);
  await tab.page.keyboard.type('vv');
  assert.deepEqual([await row('kept'), await row('returned')], [[...'AEWW'], [...'QVV']]);
  await tab.press('Exchange 3 tiles', tab.dialog);
  await tab.turn(1).filter({ hasText: 'Exchange QVV' }).waitFor();
  assert.doesNotMatch(await tab.tiles('.rack .tile'), /[QV]/);
});

test('a double click on Pass or Take back acts once, however quick the reply', async (t) => {
  const tab = await gameWith(t, 'AEQVVWW');
  const { mouse } = tab.page;
  async function doubleClick(name, isDone) {
    const { x, y } = await centreOf(tab.button(name));
    await mouse.click(x, y);
    await isDone();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await tab.reload();
  }
  await tab.pass(2);
  await doubleClick('Pass', () => tab.turn(4).waitFor());
  assert.equal(await tab.view.locator('.turn').count(), 4);
  await doubleClick('Take back', () => tab.turn(3).waitFor({ state: 'detached' }));
  assert.equal(await tab.view.locator('.turn').count(), 2);
});

test('a double tap acts once, in a browser that does not count taps', async (t) => {
  const tab = await gameWith(t, 'AEQVVWW', { device: PHONE });
  const tapAt = (value) =>
    tab.button('Pass').evaluate((button, time) => {
      const click = new MouseEvent('click', { detail: 1 });
      button.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: time }));
    }, value);
  await tapAt(1000);
  await tab.turn(2).waitFor();
  await tapAt(1200);
  await tab.reload();
  assert.equal(await tab.view.locator('.turn').count(), 2);
});

test('under a challenge rule a phony can be played, and either player can challenge', async (t) => {
  const tab = await gameWith(t, 'AEQVVWW', {}, { challenge: 'double' });
  await tab.page.keyboard.type('vvq');
  await tab.shows('status', '8H VVQ scores 36.');
  await tab.press('Play');
  await tab.shows('status', 'plodder challenged 8H VVQ, and it came off. plodder played');
  assert.equal((await tab.scores())[0], '0');
  await tab.press('Challenge');
  await tab.turn(3).waitFor();
  await tab.turn(2).filter({ hasText: 'The challenger lost a turn' }).waitFor();
  const before = await tab.snapshot();
  await tab.restartServer();
  assert.deepEqual(await tab.snapshot(), before);
});

test('a clock runs down, outlasts a reload, and overtime costs points', async (t) => {
  const prepare = (context) => context.clock.install();
  const tab = await openView(t, 'analyse', { prepare });
  await tab.paste('15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEQVVWW/ 0/0 5');
  await tab.candidates.first().waitFor();
  await tab.playOn({ opponent: 'beginner', clock: '25' });
  await tab.shows('scores', 'beginner25:00');
  await tab.page.clock.fastForward('30:30');
  await tab.shows('scores', /You−\d+:/);
  await tab.reload();
  await tab.shows('scores', /You−\d+:/);
  await tab.press('Pass');
  await tab.shows('moves', /Overtime−\d+0/);
  assert.match(String(await tab.saved()), /^>You: AEQVVWW \(time\) -\d+0 /m);
});

test('a game has its own word list, and the user’s default is offered first', async (t) => {
  const home = await newHome();
  await addLexicon(home, 'tiny', ['VVQ', 'AE'], { isDefault: true });
  const tab = await gameWith(t, 'AEQVVWW', { home });
  await tab.page.keyboard.type('vvq');
  await tab.shows('status', '8H VVQ scores 36');

  await tab.press('New game');
  assert.deepEqual(await tab.dialog.locator('[name="lexicon"] option').allTextContents(), [
    'tiny',
    'open-english',
  ]);
  await tab.chooseTerms({ opponent: 'club', lexicon: 'open-english', seat: '1' });
  await tab.shows('status', /club played \w+ \w{3,}/);
  await tab.page.locator('.lexicon', { hasText: 'open-english' }).waitFor();
  await tab.press('Analyse game');
  await tab.isIn('analyse');
  await tab.candidates.nth(9).waitFor();
  assert.match(String(await tab.saved()), /#lexicon open-english/);
});
