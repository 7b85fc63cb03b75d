// What Analyse lays over the board: a move or a line that is being looked at, and the heat map of
// where the opponent scores after it.
/** @import {Board} from '../parts/board.js' */
/** @import {App, Heat, Position, Turn} from '../types.js' */
import { make, part, signed } from '../dom.js';
import { marked } from '../parts/board.js';
import { moveLabel } from '../parts/panels.js';
import { bareMove, moveText } from '../protocol.js';

/**
 * @param {string} move
 * @param {Heat} heat
 */
function heatText(move, { racks, score, bingos }) {
  if (!racks) return `There is no reply to ${moveText(move)}.`;
  if (racks === 1) return `After ${moveText(move)}, the likeliest reply scores ${score}.`;
  const reply = `the reply averages ${Math.round(score)}, and ${Math.round(100 * bingos)}% are bingos`;
  return `After ${moveText(move)}, ${reply}. Estimated from ${racks} random racks. Bright squares give up most, and show their mean score.`;
}

export class Preview {
  #app;
  #root;
  #board;
  #onEnd;
  #switch;
  #position;
  /** @type {Turn | undefined} */
  #played;
  #showsPlayed = false;
  /** @type {string[]} */
  #moves = [];
  #drawn = '';

  /**
   * @param {App} app
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {() => void} onEnd Draws the board without it.
   */
  constructor(app, root, board, onEnd) {
    this.#app = app;
    this.#root = root;
    this.#board = board;
    this.#onEnd = onEnd;
    this.#position = app.setup.empty;
    this.#switch = part(root, 'input', 'heat');
    this.#switch.addEventListener('change', () => {
      this.#switch.blur(); // so that the arrows go on stepping
      this.show(this.#moves);
    });
  }

  /**
   * @param {Position} position
   * @param {Turn} [played] Has its heat map while no other move is chosen.
   * @param {boolean} [showsPlayed] Whether it is then on the board even with no heat map.
   */
  begin(position, played, showsPlayed = false) {
    this.#position = position;
    this.#played = played;
    this.#showsPlayed = showsPlayed;
    this.#drawn = '';
    this.show([]);
  }

  /** Gives the board up until a move is chosen again. */
  end() {
    this.#played = undefined;
    this.show([]);
  }

  /** @param {string[]} chosen A move, or the line that follows from it; none ends the preview. */
  async show(chosen) {
    const { connection } = this.#app;
    const { cgp, mover } = this.#position;
    const wantsHeat = this.#switch.checked;
    const isPlayed = !chosen.length && (wantsHeat || this.#showsPlayed) && this.#played;
    const moves = isPlayed ? [bareMove(isPlayed.move)] : chosen;
    const key = `${cgp} ${moves} ${wantsHeat}`;
    this.#moves = chosen;
    if (key === this.#drawn) return;
    this.#drawn = key;
    // A record may hold a move that the rules do not allow.
    const [frames, heat] = await Promise.all([
      moves.length ? connection.request('line', { cgp, mover, moves }) : [],
      moves.length && wantsHeat ? connection.request('heat', { cgp, mover, move: moves[0] }) : null,
    ]).catch(() => [[], null]);
    if (key !== this.#drawn) return;
    const turns = (frames ?? []).flatMap(({ turn }) => turn ?? []);
    const map = /** @type {Heat | null} */ (heat);
    const advice = wantsHeat ? 'Choose a move to see where the reply scores.' : '';
    part(this.#root, 'p', 'heat-text').textContent = map ? heatText(moves[0], map) : advice;
    this.#draw(map ? turns.slice(0, 1) : turns, map?.squares);
    this.#showLine(turns.length > 1 ? turns : []);
  }

  /**
   * @param {Turn[]} turns
   * @param {Heat['squares']} [heat]
   */
  #draw(turns, heat) {
    const { board, mover } = this.#position;
    const last = turns.at(-1);
    const end = last?.placed.at(-1);
    if (!last) return this.#onEnd();
    this.#board.show({
      board,
      heat,
      marks: turns.flatMap(({ placed, seat }) =>
        marked(placed, seat === mover ? 'preview' : 'reply'),
      ),
      badge: end && { ...end, text: `${last.score}`, tone: '' },
    });
  }

  /** @param {Turn[]} turns Each is a button that shows the line up to it. */
  #showLine(turns) {
    const steps = turns.map(({ move, score, seat }, index) => {
      const points = make('span', 'points', signed(score));
      const step = make('button', `turn seat-${seat}`, moveLabel(move), points);
      step.addEventListener('click', () => this.#draw(turns.slice(0, index + 1)));
      return make('li', '', step);
    });
    part(this.#root, 'ol', 'line').replaceChildren(...steps);
  }
}
