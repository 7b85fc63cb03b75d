// A real server on loopback for each test, and one real Chromium for all.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const JACKDAW = process.env.JACKDAW ?? inProject('build/jackdaw');
const PATIENCE_MS = Number(process.env.JACKDAW_PATIENCE_MS ?? 180_000); // only against hangs

export const REAL_GAMES = process.env.JACKDAW_REAL_GAMES ?? inProject('../shared/games');
export const WITH_REAL_GAMES = { skip: !existsSync(REAL_GAMES) && 'there are no real games' };

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

export const scratch = await mkdtemp(join(tmpdir(), 'jackdaw test-'));

const search = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
const browser = await chromium.launch({
  executablePath: execFileSync('sh', ['-c', search], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic'],
  timeout: 180_000,
});
const servers = [];
after(async () => {
  // A failure at the end of a test skips the rest of its tidying.
  await Promise.allSettled(servers.map((server) => server.kill()));
  await browser.close();
  await rm(scratch, { recursive: true });
});

/** What all.js is to run, each as the arguments of node:test's own function. */
export const tests = [];
export const test = (...definition) => tests.push(definition);

let clipboardIsFree = Promise.resolve();

/** Tests run side by side, and the browser has one clipboard. */
export function withClipboard(task) {
  const done = clipboardIsFree.then(task);
  clipboardIsFree = done.catch(() => {});
  return done;
}

export const newHome = () => mkdtemp(join(scratch, 'home-'));

export const environmentOf = (home) => ({
  ...process.env,
  XDG_CACHE_HOME: scratch,
  XDG_DATA_HOME: home,
});

/** Installs a word list, as its user would. */
export async function addLexicon(home, name, words, { isDefault = false } = {}) {
  const run = (...args) => execFileSync(JACKDAW, args, { env: environmentOf(home), stdio: 'pipe' });
  const path = join(home, `${name}.txt`);
  await writeFile(path, words.join('\n'));
  run('lexicon', 'add', path);
  if (isDefault) run('lexicon', 'default', name);
}

export class Server {
  #flags;
  #child;
  #exited;
  #port = 0;

  static async start(t, { flags = [], home } = {}) {
    const server = new Server();
    server.#flags = flags;
    server.home = home ?? (await newHome());
    server.folder = join(server.home, 'jackdaw', 'board');
    servers.push(server);
    t.after(() => server.kill());
    await server.start();
    // An address is used once, since a page that is used again remembers each that it has seen.
    const isTaken = servers.some((other) => other !== server && other.address === server.address);
    return isTaken ? Server.start(t, { flags, home }) : server;
  }

  async start() {
    this.#child = spawn(JACKDAW, ['serve', `--port=${this.#port}`, '--seed=1', ...this.#flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: environmentOf(this.home),
    });
    this.#exited = once(this.#child, 'exit');
    for await (this.address of createInterface(this.#child.stdout))
      return (this.#port = new URL(this.address).port);
    assert.fail('the server printed no address');
  }

  /** As a crash would. */
  async killEngines() {
    const { pid } = this.#child;
    const children = await readFile(`/proc/${pid}/task/${pid}/children`, 'utf8');
    for (const child of children.match(/\d+/g)) process.kill(Number(child), 'SIGKILL');
  }

  /** With no chance to tidy up. */
  kill() {
    this.#child.kill('SIGKILL');
    return this.#exited;
  }
}

async function newPage(device, prepare) {
  const context = await browser.newContext({
    ...device,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(PATIENCE_MS);
  // A message must not fade, or a slow machine would miss it.
  await context.addInitScript(() =>
    addEventListener('animationend', (event) => event.stopPropagation(), true),
  );
  await prepare?.(context);
  return context.newPage();
}

/** Opening a window costs more than most tests, so the usual kind is used again. */
const idlePages = [];

/** Opens a view at an address that is new to it. The test fails if a page logs or throws an error. */
export async function openView(t, name, { device = LAPTOP, server, prepare, ...options } = {}) {
  const isUsual = device === LAPTOP && !prepare;
  const page = (isUsual && idlePages.pop()) || (await newPage(device, prepare));
  const context = page.context();
  const errors = [];
  const noteFailure = (failure) => errors.push(failure.error().stack);
  const noteMessage = (message) => {
    const isOffline = /ERR_CONNECTION|ERR_EMPTY|ERR_SOCKET/.test(message.text());
    if (message.type() === 'error' && !isOffline) errors.push(message.text());
  };
  context.on('weberror', noteFailure).on('console', noteMessage);
  t.after(async () => {
    context.off('weberror', noteFailure).off('console', noteMessage);
    if (isUsual && context.pages().length === 1) idlePages.push(await leave(page));
    else await context.close();
    assert.deepEqual(errors, []);
  });
  return Tab.open(page, server ?? (await Server.start(t, options)), name);
}

/** Else the page would reload itself if a later server had the same port. */
async function leave(page) {
  await page.goto('about:blank');
  await page.mouse.move(0, 0);
  return page;
}

/** Starts a game in Play, in which the person is on turn with this rack. */
export async function gameWith(t, rack, options, terms) {
  const tab = await openView(t, 'analyse', options);
  await tab.typeRack(rack);
  await tab.playOn(terms);
  return tab;
}

class Tab {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.view = page.locator('main > section:not([hidden], [aria-busy])');
    this.dialog = page.locator('dialog[open]');
  }

  static async open(page, server, name) {
    const tab = new Tab(page, server);
    await tab.page.goto(`${server.address}#${name}`);
    await tab.view.waitFor();
    return tab;
  }

  async another(name) {
    return Tab.open(await this.page.context().newPage(), this.server, name);
  }

  async goTo(name) {
    await this.page.locator(`a[href="#${name}"]`).click();
    await this.isIn(name);
  }

  isIn(name) {
    return this.view.and(this.page.locator(`[data-part="${name}"]`)).waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.view.waitFor();
  }

  /** Kills the server and starts another, which the page finds by itself. */
  async restartServer() {
    await this.server.kill();
    await this.dialog.getByText('Not connected').waitFor();
    await Promise.all([this.page.waitForEvent('load'), this.server.start()]);
    await this.view.waitFor();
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

  button(name, scope = this.view) {
    return scope.locator(`button:text-is("${name}"), button[aria-label="${name}"]`);
  }

  /** A row of the list of moves, from 1. */
  turn(number) {
    return this.part('moves').locator(`li:nth-child(${number}) .turn`);
  }

  get candidates() {
    return this.part('candidates').locator('.rows .candidate');
  }

  scores() {
    return this.view.locator('.seat .score').allTextContents();
  }

  /** All that the view shows of its game. */
  snapshot() {
    const read = (parts) => parts.map(({ textContent }) => textContent);
    const squares = '.square:has(.tile:not(.preview, .reply))';
    return this.view.locator(`.scores, .rack, [data-part="moves"], ${squares}`).evaluateAll(read);
  }

  press(name, scope = this.view) {
    return this.button(name, scope).click();
  }

  /** Waits until a part shows the text. */
  shows(name, text) {
    return this.part(name).filter({ hasText: text }).waitFor();
  }

  toasts(text) {
    return this.page.locator('.toast', { hasText: text }).waitFor();
  }

  undo() {
    return this.press('Undo', this.page.locator('.toast'));
  }

  showGames() {
    return this.press('Games', this.page);
  }

  /** The tiles that a selector finds, one after another. */
  tiles(selector) {
    const spell = (tiles) => tiles.map(({ dataset }) => dataset.tile).join('');
    return this.view.locator(selector).evaluateAll(spell);
  }

  async paste(text) {
    await this.press('Paste text');
    await this.dialog.locator('textarea').fill(text);
    await this.press('Open', this.dialog);
  }

  openFile(buffer) {
    const file = { name: 'game.gcg', mimeType: 'text/plain', buffer: Buffer.from(buffer) };
    return this.part('file').setInputFiles(file);
  }

  async typeRack(rack) {
    await this.part('rack-text').fill(rack);
    await this.page.keyboard.press('Enter');
    await this.candidates.first().waitFor();
  }

  async writeNote(text) {
    await this.part('note').click();
    await this.dialog.locator('textarea').fill(text);
    await this.press('Save', this.dialog);
    await this.shows('moves', text);
  }

  async saved() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.press('Save file'),
    ]);
    return readFile(await download.path());
  }

  /** Fills in the New game dialog. */
  async chooseTerms({ opponent = 'plodder', ...selected } = {}) {
    await this.dialog.locator(`[value="${opponent}"]`).check();
    for (const [name, value] of Object.entries(selected))
      await this.dialog.locator(`[name="${name}"]`).selectOption(value);
    await this.press('Start', this.dialog);
  }

  async playOn(terms) {
    await this.press('Play on');
    await this.chooseTerms(terms);
    await this.isIn('play');
  }

  /** Passes, and waits for the reply. */
  async pass(turnsAfter) {
    await this.press('Pass');
    await this.turn(turnsAfter).waitFor();
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
