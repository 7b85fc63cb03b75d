// Watch: two built-in players at one board, with what each had to say about its moves.
/** @import {App, Sheet, Turn} from '../types.js' */
import { make, part, saveGame, sentence, wire } from '../dom.js';
import { Board, marked } from '../parts/board.js';
import { Candidates } from '../parts/candidates.js';
import { namesAt, outcome, showMoves, showScores, showStatus } from '../parts/panels.js';
import { openGame, rememberGame } from '../parts/sheet.js';
import { moveText, parseResult } from '../protocol.js';

const FIRST_PLAYERS = ['maven', 'greedy'];
const CANDIDATES_SHOWN = 6;

export class Watch {
  #app;
  #root;
  #board;
  #candidates;
  #buttons;
  #choosers;
  /** @type {Sheet | null} */
  #sheet = null;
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
      chooser.append(...app.setup.players.map(({ name }) => new Option(name)));
    this.#buttons = wire(root, {
      run: () => this.#run(!this.#isRunning),
      step: () => this.#step(),
      new: () => this.#startGame(),
      analyse: () => app.analyse(this.#sheet?.gcg ?? ''),
      save: () => saveGame(this.#sheet?.gcg ?? ''),
    });
  }

  async enter() {
    const sheet = this.#sheet ?? (await openGame(this.#app, 'watch', FIRST_PLAYERS));
    this.#choosers.forEach((chooser, seat) => (chooser.value = sheet.players[seat] ?? ''));
    this.#show(sheet);
  }

  leave() {
    this.#run(false);
  }

  async #startGame() {
    const players = this.#choosers.map(({ value }) => value);
    this.#show(await this.#app.connection.request('new', { players }));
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
    const sheet = this.#sheet;
    if (this.#isThinking || !sheet || sheet.result) return;
    this.#isThinking = true;
    const answer = await this.#app.connection
      .think(sheet.id)
      .finally(() => (this.#isThinking = false));
    if (sheet === this.#sheet) this.#show(answer);
    const pause = Number(part(this.#root, 'select', 'pace').value);
    if (this.#isRunning) this.#timer = setTimeout(() => this.#step(), pause);
  }

  /**
   * @param {Sheet} sheet
   * @param {number} current The turn to explain.
   */
  #show(sheet, current = sheet.turns.length - 1) {
    const { position, turns, result } = sheet;
    const names = namesAt(sheet);
    /** @type {Turn | undefined} */
    const turn = turns[current];
    const choose = (/** @type {number} */ index) => {
      this.#run(false);
      this.#show(sheet, index);
    };
    this.#sheet = sheet;
    if (result) this.#isRunning = false;
    rememberGame(this.#app, 'watch', sheet);
    this.#board.show({
      board: position.board,
      marks: [
        ...marked(turn?.placed ?? [], 'last'),
        ...turns.slice(current + 1).flatMap(({ placed }) => marked(placed, 'later')),
      ],
    });
    showScores(part(this.#root, 'div', 'scores'), names, position, result?.scores);
    showMoves(part(this.#root, 'ol', 'moves'), turns, { current, choose, result });
    this.#showRacks(sheet);
    this.#explain(turn, names);
    this.#showControls();
  }

  /** @param {Sheet} sheet */
  #showRacks({ position }) {
    const racks = position.racks.map((rack, seat) =>
      make(
        'div',
        `rack seat-${seat}`,
        ...rack.map((tile) => make('div', 'slot', this.#app.tiles.draw(tile))),
      ),
    );
    part(this.#root, 'div', 'racks').replaceChildren(...racks);
  }

  /**
   * @param {Turn | undefined} turn
   * @param {string[]} names
   */
  #explain(turn, names) {
    const { notes = [], results = [] } = turn?.thinking ?? {};
    const listed = results.slice(0, CANDIDATES_SHOWN).flatMap((line) => parseResult(line) ?? []);
    const plan = listed[0]?.moves.slice(1).map(moveText).join(', ');
    const paragraphs = notes.map((note) => make('p', 'explanation', `${sentence(note)}.`));
    if (turn)
      paragraphs.unshift(
        make(
          'p',
          '',
          `${names[turn.seat]} held ${turn.rack.join('')}, and chose ${moveText(turn.move)}.`,
        ),
      );
    if (plan) paragraphs.push(make('p', 'aside', `It then expects ${plan}.`));
    if (turn?.thinking && !listed.length)
      paragraphs.push(
        make('p', 'aside', 'It took the best move by its own measure, without looking ahead.'),
      );
    part(this.#root, 'div', 'thinking').replaceChildren(...paragraphs);
    this.#candidates.show(listed, { played: turn?.move });
  }

  #showControls() {
    const sheet = this.#sheet;
    if (!sheet) return;
    const { run, step } = this.#buttons;
    const text = `${namesAt(sheet)[sheet.position.mover]} is to move.`;
    const tone = this.#isRunning ? 'busy' : '';
    showStatus(
      part(this.#root, 'p', 'status'),
      sheet.result ? { text: outcome(sheet), tone: 'final' } : { text, tone },
    );
    run.textContent = this.#isRunning ? 'Pause' : 'Run';
    run.disabled = Boolean(sheet.result);
    step.disabled = run.disabled || this.#isRunning;
  }
}
