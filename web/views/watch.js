// Watch: two built-in players at one board, with what each had to say about its moves.
/** @import {App, Sheet, Standing, Turn} from '../types.js' */
import { make, part, saveGame, sentence, wire } from '../dom.js';
import { Board, markedLast } from '../parts/board.js';
import { Candidates } from '../parts/candidates.js';
import { Desk } from '../parts/desk.js';
import { shortlist } from '../parts/listing.js';
import { namesAt, outcome, showMoves, showScores, showStatus } from '../parts/panels.js';
import { rescueGame } from '../parts/released.js';
import { playersByStrength } from '../parts/terms.js';
import { bareMove, moveText, parseResult } from '../protocol.js';

const FIRST_PLAYERS = ['maven', 'greedy'];
const CANDIDATES_SHOWN = 6;

/**
 * @param {Sheet} sheet
 * @param {number} current
 */
function boardAfter({ position, turns }, current) {
  const board = structuredClone(position.board);
  for (const { row, column } of turns.slice(current + 1).flatMap(markedLast))
    board[row][column] = '';
  return board;
}

export class Watch {
  #app;
  #root;
  #board;
  #candidates;
  #buttons;
  #choosers;
  /** @type {Desk<Sheet>} */
  desk;
  /** @type {number | null} The turn on show, unless that is the latest. */
  #chosen = null;
  #isRunning = false;
  #isThinking = false;
  #timer = 0;

  /**
   * @param {App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    this.#app = app;
    this.#root = root;
    this.#board = new Board(app, part(root, 'div', 'board'));
    this.#candidates = new Candidates(part(root, 'div', 'candidates'));
    this.#choosers = ['first', 'second'].map((name) => part(root, 'select', name));
    for (const chooser of this.#choosers)
      chooser.append(...playersByStrength(app).map(({ name }) => new Option(name)));
    this.desk = new Desk(app, 'watch', {
      fetch: (game) => app.connection.request('game', { game }),
      create: () => app.connection.request('new', { players: FIRST_PLAYERS }),
      rescue: () => rescueGame(app, 'watch'),
      isBlank: ({ turns, stored }) => !turns.length && !stored.earlier.length,
      show: (sheet) => this.#show(sheet),
    });
    this.#buttons = wire(root, {
      run: () => this.#run(!this.#isRunning),
      step: () => this.#step(),
      previous: () => this.#browse(-1),
      next: () => this.#browse(1),
      new: () => this.#startGame(),
      analyse: () => this.desk.game && app.analyse(this.desk.game, false),
      save: () => saveGame(this.desk.game?.gcg ?? ''),
    });
  }

  enter() {
    return this.desk.enter();
  }

  leave() {
    this.#run(false);
    this.desk.leave();
  }

  /** @param {KeyboardEvent} event */
  takeKey({ key }) {
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (step) this.#browse(step);
    return Boolean(step);
  }

  /** @param {number} turns */
  #browse(turns) {
    this.#goTo(Math.max(0, this.#place + turns));
  }

  /** The index of the game as it now is: after its last turn, and after any count of tiles. */
  get #end() {
    const { turns, result } = /** @type {Sheet} */ (this.desk.game);
    return turns.length - (result?.endings.length ? 0 : 1);
  }

  get #place() {
    return this.#chosen ?? this.#end;
  }

  async #startGame() {
    const players = this.#choosers.map(({ value }) => value);
    const deal = () => this.#app.connection.request('new', { players });
    await this.desk.open(deal, 'A new game has begun.');
    this.#run(true);
  }

  /** @param {boolean} isRunning */
  #run(isRunning) {
    clearTimeout(this.#timer);
    this.#isRunning = isRunning;
    this.#showControls();
    if (isRunning) this.#step();
  }

  async #step() {
    const sheet = this.desk.game;
    if (this.#isThinking || !sheet || sheet.result) return;
    this.#isThinking = true;
    this.#chosen = null;
    try {
      await this.desk.hear(await this.#app.connection.think(sheet));
    } catch (refusal) {
      // Another tab may have had the move made first.
      await this.desk.catchUp();
      if (this.desk.game !== sheet) return;
      this.#run(false);
      throw refusal;
    } finally {
      const pause = Number(part(this.#root, 'select', 'pace').value);
      this.#isThinking = false;
      if (this.#isRunning) this.#timer = setTimeout(() => this.#step(), pause);
    }
  }

  /** @param {number} index Of a turn; any past the last stands for the game as it now is. */
  #goTo(index) {
    const sheet = /** @type {Sheet} */ (this.desk.game);
    this.#chosen = index < this.#end ? index : null;
    this.#run(false);
    this.#show(sheet);
  }

  /** @param {Sheet} sheet Shown as it stood just after the chosen turn. */
  #show(sheet) {
    const { id, position, turns, result, players } = sheet;
    if (id !== this.#root.dataset.game) {
      this.#root.dataset.game = id;
      this.#chosen = null;
      this.#choosers.forEach((chooser, seat) => (chooser.value = players[seat] ?? ''));
    }
    if (result) this.#isRunning = false;
    const current = this.#chosen ?? turns.length - 1;
    const earlier = this.#chosen === null ? undefined : turns[current].after;
    const standing = earlier ?? { ...position, scores: result?.scores ?? position.scores };
    this.#board.show({ board: boardAfter(sheet, current), marks: markedLast(turns[current]) });
    showScores(part(this.#root, 'div', 'scores'), namesAt(sheet), standing);
    showMoves(part(this.#root, 'ol', 'moves'), turns, {
      current: this.#place,
      endings: result?.endings,
      choose: (index) => this.#goTo(index),
    });
    this.#showRacks(standing);
    this.#explain(turns[current], namesAt(sheet));
    this.#showControls();
  }

  /** @param {Standing} standing */
  #showRacks({ racks }) {
    const drawn = racks.map((rack, seat) =>
      make(
        'div',
        `rack seat-${seat}`,
        ...rack.map((tile) => make('div', 'slot', this.#app.tiles.draw(tile))),
      ),
    );
    part(this.#root, 'div', 'racks').replaceChildren(...drawn);
  }

  /**
   * @param {Turn | undefined} turn
   * @param {string[]} names
   */
  #explain(turn, names) {
    const element = part(this.#root, 'div', 'thinking');
    element.replaceChildren();
    if (!turn) return this.#candidates.show([], { lead: 0 });
    /** @type {(look: string, text: string) => void} */
    const say = (look, text) => element.append(make('p', look, text));
    const { seat, rack, move, score, thinking, after } = turn;
    const played = bareMove(move);
    const results = thinking?.results.flatMap((line) => parseResult(line) ?? []) ?? [];
    const listed = results.length ? shortlist(results, CANDIDATES_SHOWN, turn) : [];
    const plan = listed.find(({ moves }) => moves[0] === played)?.moves.slice(1) ?? [];
    say('', `${names[seat]} held ${rack.join('')}, and chose ${moveText(move)}.`);
    for (const note of thinking?.notes ?? []) say('explanation', `${sentence(note)}.`);
    if (plan.length) say('aside', `It then expects ${plan.map(moveText).join(', ')}.`);
    if (thinking && !listed.length) say('aside', 'It chose without looking ahead.');
    if (listed[0]?.values.wp && listed[0].moves[0] !== played)
      say('aside', 'It weighs points as well as these chances, so it did not take the top one.');
    const [own, other] = [after?.scores[seat] ?? 0, after?.scores[1 - seat] ?? 0];
    this.#candidates.show(listed, { played, lead: own - score - other });
  }

  #showControls() {
    const sheet = this.desk.game;
    if (!sheet) return;
    const { run, step, previous, next } = this.#buttons;
    const status =
      this.#chosen !== null
        ? { text: `After move ${this.#chosen + 1} of ${sheet.turns.length}.`, tone: '' }
        : sheet.result
          ? { text: outcome(sheet), tone: 'final' }
          : {
              text: `${namesAt(sheet)[sheet.position.mover]} is to move.`,
              tone: this.#isRunning ? 'busy' : '',
            };
    showStatus(part(this.#root, 'p', 'status'), status);
    run.textContent = this.#isRunning ? 'Pause' : 'Run';
    previous.disabled = this.#place <= 0;
    next.disabled = this.#chosen === null;
    run.disabled = Boolean(sheet.result);
    step.disabled = run.disabled || this.#isRunning;
  }
}
