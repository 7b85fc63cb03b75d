// A real server on loopback and a real Chromium, for the tests of one file.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const JACKDAW =
  process.env.JACKDAW ?? fileURLToPath(new URL('../../build/jackdaw', import.meta.url));
const PATIENCE_MS = 180_000; // only against hangs

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const scratch = await mkdtemp(join(tmpdir(), 'jackdaw test-'));
after(() => rm(scratch, { recursive: true }));

let browser;

before(async () => {
  const search = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
  browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', search], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
    timeout: PATIENCE_MS,
  });
});
after(() => browser?.close());

export async function startServer(t, flags = [], port = 0) {
  const child = spawn(JACKDAW, ['serve', `--port=${port}`, '--seed=1', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, XDG_CACHE_HOME: scratch, XDG_DATA_HOME: scratch },
  });
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill();
    return exited;
  };
  t.after(stop);
  for await (const address of createInterface(child.stdout)) return { address, stop };
  assert.fail('the server printed no address');
}

/** Opens a view on a new server. The test fails if the page logs or throws an error. */
export async function openView(t, name, { device = LAPTOP, flags } = {}) {
  const context = await browser.newContext({
    ...device,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const errors = [];
  context.setDefaultTimeout(PATIENCE_MS);
  t.after(() => context.close());
  const server = await startServer(t, flags);
  t.after(() => assert.deepEqual(errors, []));
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => {
    const isOffline = message.text().includes('ERR_CONNECTION');
    if (message.type() === 'error' && !isOffline) errors.push(message.text());
  });
  await page.goto(`${server.address}#${name}`);
  const tab = new Tab(page, server);
  await tab.view.waitFor();
  return tab;
}

class Tab {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.view = page.locator('main > section:not([hidden])');
    this.dialog = page.locator('dialog[open]');
  }

  async another(name) {
    const page = await this.page.context().newPage();
    await page.goto(`${this.server.address}#${name}`);
    return new Tab(page, this.server);
  }

  part(name) {
    return this.view.locator(`[data-part="${name}"]`);
  }

  square(name) {
    return this.view.locator(`.square[data-name="${name}"]`);
  }

  rackTile(tile) {
    return this.part('rack').locator(`[data-tile="${tile}"]`).first();
  }

  press(name, scope = this.view) {
    return scope.getByRole('button', { name, exact: true }).click();
  }

  /** Waits until a part shows the text. */
  shows(name, text) {
    return this.part(name).filter({ hasText: text }).waitFor();
  }

  /** Acts, and waits for a message, which is kept from fading lest a slow machine miss it. */
  async toasts(text, act) {
    await this.page.evaluate(() =>
      addEventListener('animationend', (event) => event.stopPropagation(), true),
    );
    await act();
    await this.page.locator('.toast', { hasText: text }).waitFor();
  }

  /** The tiles that a selector finds, one after another. */
  tiles(selector) {
    const spell = (tiles) => tiles.map(({ dataset }) => dataset.tile).join('');
    return this.view.locator(selector).evaluateAll(spell);
  }

  async paste(text) {
    await this.press('Paste CGP');
    await this.dialog.locator('textarea').fill(text);
    await this.press('Open', this.dialog);
  }

  async saved() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.press('Save GCG'),
    ]);
    return readFile(await download.path());
  }

  /** From Analyse, starts a game in Play in which the person is on turn with this rack. */
  async playWith(rack, opponent = 'plodder') {
    await this.part('rack-text').fill(rack);
    await this.page.keyboard.press('Enter');
    await this.view.locator('button.candidate').first().waitFor();
    await this.press('Play on');
    await this.dialog.getByLabel(opponent).check();
    await this.press('Start', this.dialog);
    await this.page.locator('section[data-part="play"]').waitFor();
    await this.shows('status', 'Your turn');
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
