// Analyse's engine panel: lists the moves of a position, and searches them.
/** @import {Result} from '../protocol.js' */
/** @import {App, Position, Turn} from '../types.js' */
import { part, sentence, verb, wire } from '../dom.js';
import { Candidates } from '../parts/candidates.js';
import { listByEquity, shortlist } from '../parts/listing.js';
import { bareMove, parseResult } from '../protocol.js';

export const MOVES_SHOWN = 10;
const MOST_IN_SOLVED_BAG = 7;
/** With no more than this in the bag, a simulation misleads. */
const MOST_IN_ENUMERATED_BAG = 4;

/**
 * @typedef {object} Listener
 * @property {(moves: string[]) => unknown} preview No moves ends the preview.
 * @property {(move: string) => unknown} play
 */

/** @typedef {{position: Position, name: string, played?: Turn}} Subject The name is the mover's. */

/** @param {Position} position */
const leadIn = ({ scores, mover }) => scores[mover] - scores[1 - mover];

/** @param {Position} position */
const knowsRack = ({ racks, held, mover }) => racks[mover].length === held[mover];

/**
 * @param {Result} best
 * @param {Subject} subject
 */
function endgameText({ values }, { position, name }) {
  const gain = Number(values.spread);
  const margin = leadIn(position) + gain;
  const change = `${verb(name, gain < 0 ? 'drop' : 'gain')} ${Math.abs(gain)} from here`;
  const result = margin
    ? `${verb(name, margin > 0 ? 'win' : 'lose')} by ${Math.abs(margin)}`
    : verb(name, 'tie');
  const basis = values.exact === '1' ? 'Proven' : `Estimated to depth ${values.depth}`;
  return `${basis}: with best play ${name} ${change}, and ${result}.`;
}

/**
 * @param {Result} best
 * @param {Subject} subject
 */
function explain(best, subject) {
  const { kind, values } = best;
  const chances = `Win chances for ${subject.name}`;
  if (kind === 'gen') return 'Value is the score, plus what the tiles kept are worth.';
  if (kind === 'endgame') return endgameText(best, subject);
  if (kind === 'sim')
    return `${chances}, estimated. The top move has had ${Number(values.iters).toLocaleString('en')} playouts.`;
  if (values.exact !== '1') return `${chances}, estimated over the possible draws.`;
  return values.provenbest === '1'
    ? `${chances}. Proven best over every draw; ~ marks an estimate.`
    : `${chances}. The top one is proven, but not that it is the best.`;
}

/** @param {Subject} subject */
function caveatOf({ position, name }) {
  const { racks, held, mover, over } = position;
  const known = racks[mover].length;
  if (over || !known || knowsRack(position)) return '';
  return `Only ${known} of the ${held[mover]} tiles that ${name} held ${known > 1 ? 'are' : 'is'} known. These moves use no others, so there may be better ones.`;
}

export class Search {
  #app;
  #root;
  #listener;
  #candidates;
  #buttons;
  /** @type {Subject | null} */
  #subject = null;
  /** @type {Result[]} */
  #results = [];
  /** @type {Result | null} The move played, searched by itself in case it is not among the best. */
  #own = null;
  /** @type {Map<string, string>} */
  #scores = new Map();
  /** @type {{chosen?: string, hovered?: string}} */
  #moves = {};
  /** @type {object | null} Stands for the search whose lines are still wanted. */
  #wanted = null;
  #isSearching = false;
  /** An endgame's best line is on show until the person points elsewhere. */
  #followsLeader = false;
  #excuse = '';
  #redraw = 0;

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
      simulate: () => this.#search(`sim depth 2 top ${MOVES_SHOWN + 1} infinite`),
      solve: () => this.#search(this.#subject?.position.bag ? 'peg top 5' : 'endgame top 3'),
      stop: () => this.stop(),
      'play-chosen': () => listener.play(this.#moves.chosen ?? ''),
    });
  }

  stop() {
    if (this.#isSearching) this.#app.connection.stop();
  }

  /**
   * Lists the best moves at once, without searching.
   * @param {Subject | null} subject Null while the panel is out of sight.
   */
  async begin(subject) {
    const wanted = (this.#wanted = {});
    this.stop();
    this.#subject = subject;
    this.#moves = {};
    this.#results = [];
    this.#own = null;
    this.#isSearching = false;
    this.#excuse = subject ? this.#excuseFor(subject) : '';
    if (subject && !this.#excuse) {
      const { position, played } = subject;
      this.#show(false);
      const results = await listByEquity(this.#app.connection, position, MOVES_SHOWN, played).catch(
        (refusal) => `${sentence(refusal.message)}.`,
      );
      if (wanted !== this.#wanted) return;
      if (typeof results === 'string') this.#excuse = results;
      else this.#results = results;
    }
    this.#scores = new Map(this.#results.map(({ values }) => [values.move, values.score]));
    this.#show();
  }

  clearChoice() {
    if (this.#moves.chosen) this.#choose(undefined);
  }

  /** @param {Subject} subject */
  #excuseFor({ position, played }) {
    if (position.over && !played) return 'The game is over.';
    if (!this.#app.setup.lexicon) return 'With no word list for this game, no moves can be found.';
    if (position.racks[position.mover].length) return '';
    return `${played ? 'This rack was not recorded. ' : ''}Type the rack, and the best moves appear here.`;
  }

  /** @param {string} search */
  async #search(search) {
    const { connection } = this.#app;
    const { position, played } = /** @type {Subject} */ (this.#subject);
    const wanted = (this.#wanted = {});
    const scores = this.#scores;
    const own = bareMove(played?.move ?? '');
    const commands = [
      'setoption name Player value champion', // which has the network, if one suits
      'setoption name Inference value false', // as the grades assume
      `setoption name Candidates value ${MOVES_SHOWN}`,
      `position cgp ${position.cgp}`,
      'go gen top 2000', // a search may favour any move, and does not give scores
      `go ${search}${scores.has(own) ? ` alsosearchmoves ${own}` : ''}`,
    ];
    this.#own = null;
    this.#isSearching = this.#followsLeader = true;
    this.#show();
    this.#buttons.stop.focus({ preventScroll: true });
    const [mode] = search.split(' ');
    const searches = [
      connection.ask(commands, (line) => wanted === this.#wanted && this.#hear(line)),
    ];
    if (scores.has(own) && mode !== 'sim')
      searches.push(
        connection.ask([`go ${mode} searchmoves ${own}`], (line) => {
          const result = parseResult(line);
          if (!result || wanted !== this.#wanted) return;
          delete result.values.provenbest; // it had no rival
          this.#own = result;
        }),
      );
    const refusal = await Promise.all(searches).then(
      () => null,
      (error) => error,
    );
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
    if (result.kind === 'gen') return void this.#scores.set(move, score);
    if (rank === '1') this.#results = [];
    this.#results.push(result);
    if (this.#redraw) return;
    // By then the rest of the list has nearly always come too. A slow page skips lists.
    this.#redraw = setTimeout(() => {
      this.#redraw = 0;
      this.#show();
    }, 30);
  }

  /** @param {string | undefined} chosen */
  #choose(chosen) {
    this.#followsLeader = false;
    this.#moves = { chosen };
    this.#show();
  }

  /** @param {Position} position */
  #showButtons(position) {
    const { simulate, solve, stop } = this.#buttons;
    const losesFocus = !this.#isSearching && document.activeElement === stop;
    const isLate = position.bag <= (knowsRack(position) ? MOST_IN_ENUMERATED_BAG : 0);
    stop.hidden = !this.#isSearching;
    simulate.hidden = this.#isSearching || isLate;
    solve.hidden = this.#isSearching || position.bag > MOST_IN_SOLVED_BAG;
    simulate.disabled = !this.#results.length;
    solve.disabled = simulate.disabled || !knowsRack(position);
    if (losesFocus) (simulate.hidden ? solve : simulate).focus({ preventScroll: true });
    this.#buttons['play-chosen'].hidden = !this.#moves.chosen;
  }

  /** @param {boolean} isListed False until the first list has come. */
  #show(isListed = true) {
    const subject = this.#subject;
    if (!subject) return;
    const own = this.#own;
    const addsOwn = own && this.#results.every(({ moves }) => moves[0] !== own.moves[0]);
    const results = addsOwn ? [...this.#results, own] : this.#results;
    const listed = isListed ? shortlist(results, MOVES_SHOWN, subject.played) : [];
    const best = this.#results.length ? listed[0] : undefined;
    if (this.#followsLeader && best?.kind === 'endgame') this.#moves.chosen = best.moves[0];
    this.#showButtons(subject.position);
    const progress = part(this.#root, 'p', 'progress');
    const isStarting = this.#isSearching && best?.kind === 'gen';
    progress.textContent = isStarting ? 'Searching…' : best ? explain(best, subject) : this.#excuse;
    progress.classList.toggle('busy', this.#isSearching);
    part(this.#root, 'p', 'caveat').textContent = caveatOf(subject);
    this.#candidates.show(listed, {
      scores: this.#scores,
      lead: leadIn(subject.position),
      chosen: this.#moves.chosen,
      played: subject.played && bareMove(subject.played.move),
    });
    const move = this.#moves.hovered ?? this.#moves.chosen;
    this.#listener.preview(listed.find(({ moves }) => moves[0] === move)?.moves ?? []);
  }
}
