import assert from 'node:assert/strict';
import { openView, test } from './harness.js';

test('a round is solved as it is typed and its premiums are set', async (t) => {
  const tab = await openView(t, 'lexis');
  await tab.page.keyboard.type('zq? a');
  await tab.press('Square 1, plain');
  await tab.press('Square 1, double letter');
  for (const premium of ['plain', 'double letter', 'triple letter'])
    await tab.press(`Square 3, ${premium}`);
  await tab.shows('status', 'QAt scores 65');
  assert.equal(await tab.tiles('.strip .tile'), 'QAt');
  assert.deepEqual(await tab.view.locator('.order .badge').allTextContents(), ['1', '3', '2']);

  await tab.part('bonus').uncheck();
  await tab.shows('status', 'QAt scores 62');
  await tab.page.reload();
  await tab.shows('status', 'QAt scores 62');
  await tab.part('letters').fill('ab%');
  await tab.shows('status', 'Letter 3');
});
