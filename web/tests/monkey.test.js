// Random actions in every view, with reloads and killed servers. All that was ever on show is noted,
// and must still be on the server at the end.
import assert from 'node:assert/strict';
import { gameWith, test } from './harness.js';
import { OPENING, RECORD } from './positions.js';

const SEED = Number(process.env.JACKDAW_MONKEY_SEED ?? 1);
const ROUNDS = Number(process.env.JACKDAW_MONKEY_ROUNDS ?? 2);

function randomSource(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % bound;
  };
}

/** Which game and line are on show, at which revision, and their moves and notes. */
function readPage() {
  const view = location.hash.slice(1);
  const recall = (name) => JSON.parse(sessionStorage[`jackdaw/1/open-english/15/100/${name}`]);
  const rows = document.querySelectorAll(`section[data-part="${view}"] [data-part="moves"] .turn`);
  const line = view === 'analyse' ? recall('places')[0].line : 0;
  return {
    view,
    id: recall(view).id,
    line,
    moves: [...rows].map(({ textContent }) => textContent),
  };
}

/** Counts the page's messages that have had no answer yet. */
function countOpenQuestions() {
  const { send } = WebSocket.prototype;
  const isAwaited = (text) => /^(\{|p[io]ng )/.test(text);
  const watched = new WeakSet();
  window.unanswered = 0;
  WebSocket.prototype.send = function (text) {
    if (!watched.has(this))
      this.addEventListener('message', ({ data }) => (window.unanswered -= isAwaited(data)));
    watched.add(this);
    window.unanswered += isAwaited(text);
    send.call(this, text);
  };
}

class Monkey {
  /** What each line of each game last showed. */
  ledger = new Map();
  /** The moves of games just before a Take back. */
  takenBack = [];
  #notes = 0;

  constructor(tab, random) {
    this.tab = tab;
    this.random = random;
  }

  async look() {
    await this.tab.page.waitForFunction(() => window.unanswered === 0);
    return this.tab.page.evaluate(readPage);
  }

  /** Waits until the page shows another game, or another line, than it did. */
  async leaves(act) {
    const { id, line } = await this.look();
    await act();
    for (let now = { id, line }; now.id === id && now.line === line; ) now = await this.look();
  }

  async survives(upset) {
    const before = await this.tab.snapshot();
    await upset();
    await this.look();
    assert.deepEqual(await this.tab.snapshot(), before);
  }

  async takeBack() {
    await this.playHint();
    this.takenBack.push(await this.look());
    await this.tab.press('Take back');
    await this.tab.toasts('taken back');
    this.ledger.delete(`${this.takenBack.at(-1).id} 0`);
  }

  async playHint() {
    const { tab } = this;
    const { moves } = await this.look();
    await tab.press('Hint');
    await tab.shows('status', /scores|Hint:/);
    await tab.press((await tab.part('submit').isEnabled()) ? 'Play' : 'Pass');
    await tab.turn(moves.length + 2).waitFor();
  }

  async tryMove() {
    const { tab } = this;
    if (!(await tab.tiles('.rack .tile'))) await tab.typeRack('AEIO');
    await tab.candidates.nth(this.random(2)).click();
    await tab.press('Play it');
  }

  async writeNote() {
    await this.tryMove();
    await this.look();
    await this.tab.press('Previous position');
    const known = await this.tab.view.locator('.turn[aria-current] .remark').allTextContents();
    await this.tab.writeNote(`${known.join('')} note ${++this.#notes}`.trim());
  }

  /** Each is done once a round, in a random order. */
  get actions() {
    const { tab } = this;
    const upsets = (view) => [
      [view, () => this.survives(() => tab.reload())],
      [view, () => this.random(3) === 0 && this.survives(() => tab.restartServer())],
    ];
    const newGame = async () => {
      await tab.press('New game');
      await tab.chooseTerms({ opponent: 'casual' });
    };
    return [
      ...['play', 'analyse', 'watch'].flatMap(upsets),
      ['play', () => this.playHint()],
      ['play', () => this.takeBack()],
      ['play', () => this.leaves(newGame)],
      ['play', () => tab.press('Analyse game').then(() => tab.isIn('analyse'))],
      ['watch', () => tab.press('One move')],
      ['analyse', () => this.tryMove()],
      ['analyse', () => this.writeNote()],
      ['analyse', () => tab.page.keyboard.press(['Home', 'End', 'ArrowLeft'][this.random(3)])],
      ['analyse', () => tab.typeRack(['AEI', 'EIO', 'AEO'][this.random(3)])],
      ['analyse', () => this.leaves(() => tab.paste(OPENING))],
      ['analyse', () => this.leaves(() => tab.openFile(`${RECORD}#note ${++this.#notes}\n`))],
      [
        'lexis',
        () =>
          tab
            .part('letters')
            .fill('JACKDAW')
            .then(() => tab.goTo('play')),
      ],
    ];
  }

  async playRound() {
    for (const left = this.actions; left.length; ) {
      const [[view, act]] = left.splice(this.random(left.length), 1);
      if (!this.tab.page.url().endsWith(view)) await this.tab.goTo(view);
      if (view !== 'lexis') await this.note();
      await act();
      await this.note();
    }
  }

  /** Each move that a line had, with any note, must still begin the row that it had. */
  async note() {
    const now = await this.look();
    const key = `${now.id} ${now.line}`;
    for (const [index, move] of (this.ledger.get(key)?.moves ?? []).entries())
      assert.ok(now.moves[index]?.startsWith(move), `${move} is gone from ${now.moves}`);
    this.ledger.set(key, now);
  }
}

test(`random actions lose no move and no note (seed ${SEED})`, async (t) => {
  const prepare = (context) => context.addInitScript(countOpenQuestions);
  const tab = await gameWith(t, 'EJKORAT', { prepare });
  const monkey = new Monkey(tab, randomSource(SEED));
  for (let round = 0; round < ROUNDS; round++) await monkey.playRound();
  await tab.restartServer();

  const request = await tab.page.evaluateHandle(async () => {
    const { Connection } = await import('/connection.js');
    const { showMoves } = await import('/parts/panels.js');
    const connection = new Connection(() => {});
    return async ({ view, id, line }, restores) => {
      const ask = () =>
        connection.request(view === 'analyse' ? 'study' : 'game', { game: id, line });
      const version =
        restores && (await ask()).stored.earlier.findLast(({ before }) => before === 'Take back');
      if (version) await connection.request('restore', { game: id, version: version.changed });
      const { turns, frames } = await ask();
      const list = document.createElement('ol');
      showMoves(list, turns ?? frames.flatMap(({ turn }) => turn ?? []), {});
      return [...list.children].map(({ textContent }) => textContent);
    };
  });
  const movesOf = (...details) => request.evaluate((find, given) => find(...given), details);
  assert.ok([...monkey.ledger.values()].some(({ moves }) => moves.join().includes('note ')));
  for (const seen of monkey.ledger.values()) assert.deepEqual(await movesOf(seen), seen.moves);
  for (const seen of monkey.takenBack) assert.deepEqual(await movesOf(seen, true), seen.moves);
});
