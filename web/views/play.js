// Play: a person against a built-in player. The server keeps the game.
/** @import {App, Sheet} from '../types.js' */
import { part, saveGame, wire } from '../dom.js';
import { Board, marked } from '../parts/board.js';
import { Composer } from '../parts/composer.js';
import { chooseExchange, choosePlayers } from '../parts/dialogs.js';
import {
  namesAt,
  outcome,
  showMoves,
  showScores,
  showStatus,
  showUnseen,
} from '../parts/panels.js';
import { openGame, rememberGame } from '../parts/sheet.js';
import { moveText } from '../protocol.js';

export class Play {
  #app;
  #root;
  #composer;
  #buttons;
  /** @type {Sheet | null} */
  #sheet = null;
  #isThinking = false;
  #advice = '';

  /**
   * @param {App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    const board = new Board(app, part(root, 'div', 'board'));
    this.#app = app;
    this.#root = root;
    this.#composer = new Composer(app, board, part(root, 'div', 'rack'), {
      changed: () => this.#showTurn(),
      submit: () => this.#submit(),
    });
    this.#buttons = wire(root, {
      submit: () => this.#submit(),
      exchange: () => this.#exchange(),
      pass: () => this.#change('move', { move: 'pass' }),
      hint: () => this.#hint(),
      undo: () => this.#change('undo'),
      recall: () => this.#composer.lay([]),
      shuffle: () => this.#composer.shuffle(),
      new: () => this.offerGame({}),
      analyse: () => app.analyse(this.#sheet?.gcg ?? ''),
      save: () => saveGame(this.#sheet?.gcg ?? ''),
    });
    addEventListener('focus', () => this.#catchUp());
  }

  async enter() {
    if (this.#sheet) return this.#showPanels(this.#sheet);
    const { setup, store } = this.#app;
    const draft = store.read('draft');
    const sheet = await openGame(this.#app, 'play', [null, setup.players[0].name]);
    this.#show(sheet);
    if (draft?.cgp !== sheet.position.cgp) return;
    Object.assign(this.#composer.hand, draft.hand);
    this.#composer.review();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    return this.#composer.takeKey(event);
  }

  /**
   * Asks who is to play, and starts the game.
   * @param {{gcg?: string, seat?: number}} start A record to carry on from, and the person's seat.
   */
  async offerGame({ gcg, seat }) {
    const { connection, setup, store } = this.#app;
    const last = this.#sheet ?? store.read('play');
    const players = await choosePlayers(this.#app, {
      opponent: last?.players.find(Boolean) ?? setup.players[0].name,
      replaces: Boolean(last && !last.result && last.gcg.includes('\n>')),
      seat,
    });
    if (players) this.#show(await connection.request('new', { players, gcg }));
    return Boolean(players);
  }

  /** Another tab may have been playing the same game. */
  async #catchUp() {
    const known = this.#sheet;
    if (!known) return;
    const sheet = await this.#app.connection.request('game', { game: known.id });
    if (known === this.#sheet && sheet.gcg !== known.gcg) this.#show(sheet);
  }

  /**
   * @param {'move' | 'undo'} request
   * @param {object} [details]
   */
  async #change(request, details) {
    this.#show(await this.#app.connection.request(request, { game: this.#sheet?.id, ...details }));
  }

  async #submit() {
    const trial = await this.#composer.verdict;
    if (trial) await this.#change('move', { move: trial.move });
  }

  async #exchange() {
    this.#composer.lay([]);
    const rack = this.#composer.hand.slots.filter(Boolean);
    const move = await chooseExchange(this.#app, rack, this.#sheet?.position.exchangeLimit ?? 0);
    if (move) await this.#change('move', { move });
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
    const [, { turn }] = await connection.request('line', { cgp, mover, moves: [move] });
    if (sheet !== this.#sheet || !turn) return;
    this.#advice = turn.placed.length ? '' : `Hint: ${moveText(move)}.`;
    this.#composer.lay(turn.placed);
    part(this.#root, 'div', 'board').focus({ preventScroll: true });
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    const lastPlay = marked(sheet.turns.at(-1)?.placed ?? [], 'last');
    this.#sheet = sheet;
    this.#advice = '';
    rememberGame(this.#app, 'play', sheet);
    this.#showPanels(sheet);
    this.#composer.begin(sheet.position, sheet.players.indexOf(null), lastPlay);
    this.#letOpponentMove();
  }

  async #letOpponentMove() {
    const sheet = this.#sheet;
    if (this.#isThinking || !sheet || sheet.result || !sheet.players[sheet.position.mover]) return;
    this.#isThinking = true;
    const answer = await this.#app.connection
      .think(sheet.id)
      .finally(() => (this.#isThinking = false));
    if (sheet === this.#sheet) this.#show(answer);
    else this.#letOpponentMove();
  }

  /** @param {Sheet} sheet */
  #showPanels(sheet) {
    const { position, turns, result } = sheet;
    showScores(part(this.#root, 'div', 'scores'), namesAt(sheet), position, result?.scores);
    showMoves(part(this.#root, 'ol', 'moves'), turns, { result });
    showUnseen(part(this.#root, 'div', 'unseen'), this.#app, position);
  }

  /** @param {Sheet} sheet */
  #statusOf(sheet) {
    const names = namesAt(sheet);
    const last = sheet.turns.at(-1);
    if (sheet.result) return { text: outcome(sheet), tone: 'final' };
    if (!this.#composer.mayPlace)
      return { text: `${names[sheet.position.mover]} is thinking…`, tone: 'busy' };
    if (this.#advice) return { text: this.#advice, tone: '' };
    if (!last) return { text: 'Your turn. Drag tiles, or click a square and type.', tone: '' };
    const points = last.placed.length ? ` for ${last.score}` : '';
    return { text: `${names[last.seat]}: ${moveText(last.move)}${points}. Your turn.`, tone: '' };
  }

  #showTurn() {
    const sheet = this.#sheet;
    if (!sheet) return;
    const { mayPlace, status, hand } = this.#composer;
    const { submit, exchange, pass, hint, undo, recall } = this.#buttons;
    showStatus(part(this.#root, 'p', 'status'), status ?? this.#statusOf(sheet));
    submit.disabled = status?.tone !== 'good';
    exchange.disabled = !mayPlace || !sheet.position.exchangeLimit;
    pass.disabled = hint.disabled = !mayPlace;
    recall.disabled = !hand.placed.length;
    undo.disabled = !sheet.turns.some(({ seat }) => !sheet.players[seat]);
    this.#app.store.write('draft', { cgp: sheet.position.cgp, hand });
  }
}
