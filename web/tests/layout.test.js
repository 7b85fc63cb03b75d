import assert from 'node:assert/strict';
import { SMALL_PHONE, gameWith, openView, test } from './harness.js';
import { RECORD } from './positions.js';

/** The elements that stick out of the screen, or out of their card or dialog. */
function overflowing(width) {
  const sticksOut = (element) => {
    const frame = element.parentElement.closest('.card, dialog')?.getBoundingClientRect();
    return element.getBoundingClientRect().right > Math.min(width, frame?.right ?? width) + 0.5;
  };
  const found = [...document.querySelectorAll('body *:not(option)')].filter(sticksOut);
  const texts = [...document.querySelectorAll('button, a, label')].filter(
    (element) => element.scrollWidth > element.clientWidth + 1,
  );
  return [...found, ...texts].map(({ tagName, textContent }) => `${tagName} ${textContent}`);
}

test('every view and dialog fits a screen of 320 px', async (t) => {
  const terms = { challenge: 'double', clock: '25', opponent: 'beginner' };
  const tab = await gameWith(t, 'EJKORAT', { device: SMALL_PHONE }, terms);
  const fits = async () => assert.deepEqual(await tab.page.evaluate(overflowing, 320), []);
  async function dialogFits(name, scope) {
    await tab.press(name, scope);
    await tab.dialog.waitFor();
    await fits();
    await tab.page.keyboard.press('Escape');
  }
  await fits();
  await dialogFits('Exchange');
  await dialogFits('New game');
  await dialogFits('Games', tab.page);
  for (const name of ['watch', 'lexis', 'analyse']) {
    await tab.goTo(name);
    await fits();
  }
  await tab.openFile(RECORD);
  await tab.shows('candidates', 'played');
  await fits();
  await tab.press('Review');
  await tab.shows('alternatives', 'played');
  await fits();
  await tab.press('Set up');
  await fits();
  assert.equal(await tab.page.evaluate(() => scrollY), 0, 'the board is out of sight');
});

test('the usual warning shows whole on a laptop', async (t) => {
  const tab = await openView(t, 'analyse');
  await tab.openFile(RECORD);
  await tab.shows('warnings', 'CSW21');
  const hiddenHeight = (box) => box.scrollHeight - box.clientHeight;
  assert.equal(await tab.view.locator('.warnings').evaluate(hiddenHeight), 0);
});
