// Analyse's engine panel: lists the moves of a position, searches them, and previews one.
/** @import {Result} from '../protocol.js' */
/** @import {App, Position, Turn} from '../types.js' */
import { make, part, sentence, signed, wire } from '../dom.js';
import { Candidates } from '../parts/candidates.js';
import { moveLabel } from '../parts/panels.js';
import { parseResult } from '../protocol.js';

const MOVES_SHOWN = 10;
const MOST_IN_SOLVED_BAG = 7;
/** With no more than this in the bag, a simulation misleads. */
const MOST_IN_ENUMERATED_BAG = 4;

/**
 * @typedef {object} Listener
 * @property {(turns: Turn[]) => void} preview No turns ends the preview.
 * @property {(move: string) => unknown} play
 */

/**
 * @param {Result} leader
 * @param {boolean} isSearching
 */
function progressOf({ kind, values }, isSearching) {
  if (kind === 'sim')
    return `Estimated by ${Number(values.iters).toLocaleString('en')} playouts of the leader`;
  if (kind === 'gen') return isSearching ? 'Searching…' : 'Ranked by score plus leave';
  if (kind === 'endgame')
    return values.exact === '1' ? 'Proven by the solver' : `Estimated to depth ${values.depth}`;
  if (values.exact !== '1') return 'Estimated over the possible draws';
  return values.provenbest === '1'
    ? 'Proven best over every draw; ~ marks an estimate'
    : 'The leader’s chance is proven, but not that it is best';
}

export class Search {
  #app;
  #root;
  #listener;
  #candidates;
  #buttons;
  /** @type {Position | null} */
  #position = null;
  /** @type {Result[]} */
  #results = [];
  /** @type {Map<string, string>} */
  #scores = new Map();
  /** @type {{chosen?: string, hovered?: string, played?: string}} */
  #moves = {};
  /** @type {object | null} Stands for the search whose lines are still wanted. */
  #wanted = null;
  #isSearching = false;
  /** An endgame's best line is on show until the person points elsewhere. */
  #followsLeader = false;
  #excuse = '';
  #previewed = '';

  /**
   * @param {App} app
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(app, root, listener) {
    this.#app = app;
    this.#root = root;
    this.#listener = listener;
    this.#candidates = new Candidates(part(root, 'div', 'candidates'), {
      choose: (move) => this.#choose(move === this.#moves.chosen ? undefined : move),
      hover: (move) => {
        this.#moves.hovered = move;
        this.#show();
      },
    });
    this.#buttons = wire(root, {
      simulate: () => this.#search(`sim depth 2 top ${MOVES_SHOWN} infinite`),
      solve: () => this.#search(this.#position?.bag ? 'peg top 5' : 'endgame top 3'),
      stop: () => this.stop(),
      'play-chosen': () => listener.play(this.#moves.chosen ?? ''),
    });
  }

  stop() {
    if (this.#isSearching) this.#app.connection.stop();
  }

  /**
   * Lists the best moves at once, without searching.
   * @param {Position | null} position Null while one is being set up.
   * @param {string} [played] The move that was made here.
   */
  async begin(position, played) {
    this.stop();
    const hasRack = Boolean(position?.racks[position.mover].length);
    this.#position = position && hasRack && !position.over ? position : null;
    this.#excuse = position?.over
      ? 'The game is over.'
      : 'Give the rack, and the best moves appear here.';
    this.#moves = { played: played?.split('.').slice(0, 2).join('.') };
    this.#results = [];
    this.#scores = new Map();
    this.#isSearching = false;
    this.#wanted = null;
    this.#show();
    if (!this.#position) return;
    const list = () => this.#go(`gen top ${MOVES_SHOWN}`);
    // The engine will not rank a phony, nor an exchange of unknown tiles.
    await list()
      .catch(() => {
        this.#moves.played = undefined;
        return list();
      })
      .catch((refusal) => {
        this.#excuse = `${sentence(refusal.message)}.`;
        this.#show();
      });
  }

  clearChoice() {
    if (this.#moves.chosen) this.#choose(undefined);
  }

  /** @param {string} search */
  async #search(search) {
    const scores = this.#scores;
    const noteScore = (/** @type {string} */ line) => {
      const { move, score } = parseResult(line)?.values ?? {};
      if (move) scores.set(move, score);
    };
    // A search may favour any move, and does not give scores.
    this.#app.connection.ask([`position cgp ${this.#position?.cgp}`, 'go gen top 2000'], noteScore);
    this.#isSearching = this.#followsLeader = true;
    this.#show();
    this.#buttons.stop.focus({ preventScroll: true });
    await this.#go(search);
  }

  /**
   * @param {string} search
   * @returns {Promise<void>} Never fails for a search that is no longer wanted.
   */
  async #go(search) {
    const wanted = (this.#wanted = {});
    const { played } = this.#moves;
    const commands = [
      'setoption name Player value champion', // which has the network, if one suits
      `setoption name Candidates value ${MOVES_SHOWN}`,
      `position cgp ${this.#position?.cgp}`,
      `go ${search}${played ? ` alsosearchmoves ${played}` : ''}`,
    ];
    const refusal = await this.#app.connection
      .ask(commands, (line) => wanted === this.#wanted && this.#hear(line))
      .catch((error) => error);
    if (wanted !== this.#wanted) return;
    this.#isSearching = false;

    this.#show();
    if (refusal) throw refusal;
  }

  /** @param {string} line */
  #hear(line) {
    const result = parseResult(line);
    if (!result) return;
    const { rank, move, score } = result.values;
    if (result.kind === 'gen') this.#scores.set(move, score);
    if (rank === '1') {
      this.#results = [];
      // By then the rest of the list has nearly always come too.
      setTimeout(() => this.#show(), 30);
    }
    this.#results.push(result);
  }

  /** @param {string | undefined} chosen */
  #choose(chosen) {
    this.#followsLeader = false;
    Object.assign(this.#moves, { chosen, hovered: undefined });
    this.#show();
  }

  #show() {
    const { simulate, solve, stop } = this.#buttons;
    const position = this.#position;
    const [leader] = this.#results;
    if (this.#followsLeader && leader?.kind === 'endgame') this.#moves.chosen = leader.moves[0];
    const knowsRack =
      position?.racks[position.mover].length === position?.held[position?.mover ?? 0];
    const losesFocus = !this.#isSearching && document.activeElement === stop;
    stop.hidden = !this.#isSearching;
    const isLate = position && position.bag <= (knowsRack ? MOST_IN_ENUMERATED_BAG : 0);
    simulate.hidden = this.#isSearching || Boolean(isLate);
    solve.hidden = this.#isSearching || !position || position.bag > MOST_IN_SOLVED_BAG;
    simulate.disabled = !leader;
    solve.disabled = !leader || !knowsRack;
    if (losesFocus) (simulate.hidden ? solve : simulate).focus({ preventScroll: true });
    this.#buttons['play-chosen'].hidden = !this.#moves.chosen;
    const progress = part(this.#root, 'p', 'progress');
    progress.textContent = leader ? progressOf(leader, this.#isSearching) : this.#excuse;
    progress.classList.toggle('busy', this.#isSearching);
    this.#candidates.show(this.#results, { scores: this.#scores, ...this.#moves });
    this.#preview();
  }

  async #preview() {
    const move = this.#moves.hovered ?? this.#moves.chosen;
    const moves = this.#results.find((result) => result.moves[0] === move)?.moves ?? [];
    const { cgp, mover } = this.#position ?? this.#app.setup.empty;
    const key = moves.length ? `${cgp} ${moves}` : '';
    if (key === this.#previewed) return;
    this.#previewed = key;
    const frames = key ? await this.#app.connection.request('line', { cgp, mover, moves }) : [];
    if (key !== this.#previewed) return;
    const turns = frames.flatMap(({ turn }) => turn ?? []);
    this.#listener.preview(turns);
    this.#showLine(this.#results[0]?.kind === 'endgame' ? turns : []);
  }

  /** @param {Turn[]} turns Each is a button that previews the line up to it. */
  #showLine(turns) {
    const steps = turns.map(({ move, score, seat }, index) => {
      const step = make(
        'button',
        `turn seat-${seat}`,
        moveLabel(move),
        make('span', 'points', signed(score)),
      );
      step.addEventListener('click', () => this.#listener.preview(turns.slice(0, index + 1)));
      return make('li', '', step);
    });
    part(this.#root, 'ol', 'line').replaceChildren(...steps);
  }
}
