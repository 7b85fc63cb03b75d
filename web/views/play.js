// Play: a person against a built-in player.
/** @import {App, Sheet, Start} from '../types.js' */
import { Refusal } from '../connection.js';
import { counted, isTouchScreen, part, saveGame, sentence, wire } from '../dom.js';
import { Board, markedLast } from '../parts/board.js';
import { Composer } from '../parts/composer.js';
import { Desk } from '../parts/desk.js';
import { chooseExchange } from '../parts/dialogs.js';
import {
  namesAt,
  outcome,
  showClocks,
  showMoves,
  showScores,
  showStatus,
  showUnseen,
} from '../parts/panels.js';
import { rescueGame } from '../parts/released.js';
import { Stopwatch } from '../parts/stopwatch.js';
import { chooseTerms } from '../parts/terms.js';
import { bareMove, moveText } from '../protocol.js';

const TICK_MS = 250;

/**
 * What has happened since the person last moved, as they would be told across a board.
 * @param {Sheet} sheet
 */
function newsOf(sheet) {
  const names = namesAt(sheet);
  const recent = sheet.turns.slice(-2);
  const told = recent.filter(
    (turn) => turn === recent.at(-1) || (turn.ruling && !sheet.players[turn.seat]),
  );
  const sentences = told.map(({ seat, move, score, placed, ruling }) => {
    const [name, other] = [names[seat], names[1 - seat]];
    const played = moveText(bareMove(move));
    if (ruling === 'withdrawn') return `${other} challenged ${played}, and it came off.`;
    if (ruling === 'cost a turn') return `${other} challenged ${played} in vain, and lost a turn.`;
    if (ruling) return `${other} challenged ${played} in vain. It scores ${score}.`;
    if (placed.length) return `${name} played ${played} for ${score}.`;
    return move === 'pass'
      ? `${name} passed.`
      : `${name} ${played.replace('Exchange', 'exchanged')}.`;
  });
  return sentences.join(' ');
}

export class Play {
  #app;
  #root;
  #composer;
  #buttons;
  #stopwatch = new Stopwatch();
  /** @type {Desk<Sheet>} */
  desk;
  /** @type {Sheet | null} The one that is drawn. */
  #sheet = null;
  /** @type {Sheet | null} The one that the engine was last asked about. */
  #asked = null;
  #advice = '';
  #failure = '';

  /**
   * @param {App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    const board = new Board(app, part(root, 'div', 'board'));
    this.#app = app;
    this.#root = root;
    this.desk = new Desk(app, 'play', {
      fetch: (game) => app.connection.request('game', { game }),
      create: () => app.connection.request('new', { players: [null, app.setup.players[0].name] }),
      rescue: () => rescueGame(app, 'play'),
      isBlank: ({ turns, stored }) => !turns.length && !stored.earlier.length,
      show: (sheet) => this.#show(sheet),
    });
    this.#composer = new Composer(app, board, part(root, 'div', 'rack'), {
      changed: () => this.#showTurn(),
      submit: () => this.#submit(),
    });
    this.#buttons = wire(root, {
      submit: () => this.#submit(),
      exchange: () => this.#exchange(),
      pass: () => this.#move('pass'),
      challenge: () => this.#move('challenge'),
      hint: () => this.#hint(),
      retry: () => this.#letOpponentMove(),
      undo: () => this.#takeBack(),
      recall: () => this.#composer.lay([]),
      shuffle: () => this.#composer.shuffle(),
      new: () => this.offerGame(),
      analyse: () => this.#sheet && app.analyse(this.#sheet, false),
      review: () => this.#sheet && app.analyse(this.#sheet, true),
      save: () => saveGame(this.#sheet?.gcg ?? ''),
    });
    document.addEventListener('visibilitychange', () => this.#tick());
    setInterval(() => this.#sheet?.clocks && this.#tick(), TICK_MS);
  }

  enter() {
    return this.desk.enter();
  }

  leave() {
    this.desk.leave();
    this.#stopwatch.run(false);
    this.#keepDraft();
    this.#sheet = null;
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    return this.#composer.takeKey(event);
  }

  /**
   * Asks for the terms, and starts the game.
   * @param {Start} [start] A game to carry on from.
   */
  async offerGame(start) {
    const terms = await chooseTerms(this.#app, start?.seat);
    const deal = () => this.#app.connection.request('new', { ...terms, ...start });
    if (terms) await this.desk.open(deal, 'A new game has begun.');
    return Boolean(terms);
  }

  /**
   * @param {string} move
   * @param {Sheet | null} sheet The one that the person was looking at when they chose it.
   */
  async #move(move, sheet = this.#sheet) {
    if (this.desk.isBusy || !sheet) return;
    const revision = sheet.stored.revision;
    await this.desk.change('move', { move, revision, ms: this.#stopwatch.ms });
  }

  async #submit() {
    const sheet = this.#sheet;
    const trial = await this.#composer.verdict;
    if (trial) await this.#move(trial.move, sheet);
  }

  async #takeBack() {
    if (this.desk.isBusy) return;
    // The reply may be on its way, and goes too.
    const isWaiting = !this.#composer.mayPlace && !this.#sheet?.result;
    await this.desk.change('undo', isWaiting ? { revision: null } : {});
    this.desk.offerUndo('Your last move has been taken back.');
  }

  async #exchange() {
    const sheet = /** @type {Sheet} */ (this.#sheet);
    const { exchangeLimit, exchangeMinimum, bag } = sheet.position;
    const left = bag ? `it has only ${bag}` : 'it is empty';
    if (!exchangeLimit)
      throw new Refusal(
        `you can exchange only while the bag has ${counted(exchangeMinimum, 'tile')} or more, and ${left}`,
      );
    this.#composer.lay([]);
    const rack = this.#composer.hand.slots.filter(Boolean);
    const move = await chooseExchange(this.#app, rack, exchangeLimit);
    if (move) await this.#move(move, sheet);
  }

  /** Lays out the move that the default player would make. */
  async #hint() {
    const { connection, setup } = this.#app;
    const sheet = this.#sheet;
    const { cgp, mover } = sheet?.position ?? setup.empty;
    const commands = [
      `setoption name Player value ${setup.players[0].name}`,
      `position cgp ${cgp}`,
      'go',
    ];
    let move = '';
    await connection.ask(commands, (line) => (move = /^bestmove (.*)/.exec(line)?.[1] ?? move));
    if (sheet !== this.#sheet) return;
    const [, { turn }] = await connection.request('line', { cgp, mover, moves: [move] });
    if (sheet !== this.#sheet || !turn) return;
    this.#advice = turn.placed.length ? '' : `Hint: ${moveText(move)}.`;
    this.#composer.lay(turn.placed);
    part(this.#root, 'div', 'board').focus({ preventScroll: true });
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    const { id, stored, position, turns, result, players, challenge } = sheet;
    const draft = this.#app.store.read('draft');
    const isResumed = draft?.id === id && draft.changed === stored.changed;
    const shown = { ...position, scores: result?.scores ?? position.scores };
    this.#sheet = sheet;
    this.#advice = this.#failure = '';
    this.#stopwatch.ms = isResumed ? draft.ms : 0;
    showScores(part(this.#root, 'div', 'scores'), namesAt(sheet), shown);
    showMoves(part(this.#root, 'ol', 'moves'), turns, { endings: result?.endings });
    showUnseen(part(this.#root, 'div', 'unseen'), this.#app, position);
    this.#composer.checksWords = challenge === 'void';
    this.#composer.begin(
      { ...position, over: position.over || Boolean(result) },
      players.indexOf(null),
      markedLast(turns.at(-1)),
      isResumed ? draft.hand : undefined,
    );
    this.#tick();
    if (this.#asked?.id !== id || this.#asked.stored.changed !== stored.changed)
      this.#letOpponentMove();
  }

  async #letOpponentMove() {
    const sheet = this.#sheet;
    if (!sheet || sheet.result || !sheet.players[sheet.position.mover]) return;
    this.#asked = sheet;
    this.#failure = '';
    this.#showTurn();
    try {
      await this.desk.hear(await this.#app.connection.think(sheet));
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      // Most often, another tab has had the move made first.
      await this.desk.catchUp();
      if (this.#asked === sheet) this.#asked = null;
      if (this.#sheet?.id !== sheet.id || this.#sheet.stored.changed !== sheet.stored.changed)
        return;
      this.#failure = `${sentence(refusal.message)}.`;
      this.#showTurn();
    }
  }

  #tick() {
    const sheet = this.#sheet;
    if (!sheet) return;
    this.#stopwatch.run(!sheet.result && !document.hidden);
    if (!sheet.clocks) return;
    const spent = (/** @type {number} */ seat) =>
      seat === sheet.position.mover && !sheet.result ? this.#stopwatch.ms : 0;
    showClocks(
      part(this.#root, 'div', 'scores'),
      sheet.clocks.map((left, seat) => left - spent(seat)),
    );
    this.#keepDraft();
  }

  /** The tiles that are down, the order of the rest, and the time taken all outlast a reload. */
  #keepDraft() {
    if (!this.#sheet) return;
    const { id, stored } = this.#sheet;
    const { hand } = this.#composer;
    this.#app.store.write('draft', { id, changed: stored.changed, hand, ms: this.#stopwatch.ms });
  }

  /** @param {Sheet} sheet */
  #statusOf(sheet) {
    const { position, players, result, turns } = sheet;
    const mover = namesAt(sheet)[position.mover];
    if (result) return { text: outcome(sheet), tone: 'final' };
    if (this.#failure) return { text: this.#failure, tone: 'bad' };
    if (players[position.mover]) return { text: `${mover} is thinking…`, tone: 'busy' };
    if (this.#advice) return { text: this.#advice, tone: '' };
    if (position.over) {
      const text = `${newsOf(sheet)} That ends the game, unless you challenge it.`;
      return { text, tone: '' };
    }
    const how = isTouchScreen()
      ? 'Tap a tile and then a square, or drag it.'
      : 'Drag tiles, or click a square and type.';
    return { text: turns.length ? `${newsOf(sheet)} Your turn.` : `Your turn. ${how}`, tone: '' };
  }

  #showTurn() {
    const sheet = this.#sheet;
    if (!sheet) return;
    const { mayPlace, status, hand, canSubmit } = this.#composer;
    const { submit, exchange, pass, challenge, hint, retry, undo, recall, review } = this.#buttons;
    const isOnTurn = !sheet.result && !sheet.players[sheet.position.mover];
    showStatus(part(this.#root, 'p', 'status'), status ?? this.#statusOf(sheet));
    part(this.#root, 'div', 'actions').hidden = Boolean(sheet.result || this.#failure);
    submit.disabled = !canSubmit || status?.tone === 'bad';
    exchange.disabled = hint.disabled = !mayPlace;
    exchange.classList.toggle('unavailable', !sheet.position.exchangeLimit);
    pass.disabled = !isOnTurn;
    pass.textContent = sheet.position.over ? 'Accept' : 'Pass';
    challenge.hidden = sheet.challenge === 'void';
    challenge.disabled = !isOnTurn || !sheet.mayChallenge;
    retry.hidden = !this.#failure;
    review.hidden = !sheet.result;
    recall.disabled = !hand.placed.length;
    undo.disabled = !sheet.turns.some(({ seat, ruling }) => ruling || !sheet.players[seat]);
    this.#keepDraft();
  }
}
