// Draws the board. It knows no rule, and takes no input.
/** @import {App, Heat, Placement, Setup, Square, Turn} from '../types.js' */
import { make, within } from '../dom.js';

/** A square of a heat map with this share of the hottest one's points shows its mean score. */
const WORTH_A_FIGURE = 0.3;

/** @typedef {Placement & {look: string}} Mark A tile that is drawn with more classes. */

/**
 * @typedef {object} Scene
 * @property {string[][]} board
 * @property {Mark[]} marks
 * @property {Square & {down: boolean} | null} [cursor]
 * @property {Square & {text: string, tone: string} | null} [badge]
 * @property {Heat['squares']} [heat]
 */

/**
 * @param {Placement[]} placements
 * @param {string} look
 */
export const marked = (placements, look) => placements.map((placed) => ({ ...placed, look }));

/** @param {Turn | null | undefined} turn The last, whose tiles stand out if they stayed. */
export const markedLast = (turn) =>
  marked(turn && turn.ruling !== 'withdrawn' ? turn.placed : [], 'last');

/**
 * @param {Square} a
 * @param {Square} b
 */
export const isSameSquare = (a, b) => a.row === b.row && a.column === b.column;

/**
 * @param {EventTarget | null} target
 * @returns {Square | null}
 */
export function squareAt(target) {
  const data = within(target, '.square')?.dataset;
  return data ? { row: Number(data.row), column: Number(data.column) } : null;
}

/** @param {number} column */
const columnName = (column) => String.fromCharCode('A'.charCodeAt(0) + column);

/** @param {string} premium Such as 2L. */
export function premiumName(premium) {
  const times = { 2: 'double', 3: 'triple', 4: 'quadruple' }[premium[0]];
  return times ? `${times} ${premium[1] === 'W' ? 'word' : 'letter'}` : premium;
}

export class Board {
  #app;
  /** @type {Setup | null} The one that the squares were made for. */
  #setup = null;
  /** @type {HTMLElement[][]} */
  #squares = [];
  /** @type {WeakMap<HTMLElement, string>} What each square shows. */
  #drawn = new WeakMap();

  /**
   * @param {App} app
   * @param {HTMLElement} element Has an id.
   */
  constructor(app, element) {
    this.#app = app;
    this.element = element;
  }

  #makeSquares() {
    const { element } = this;
    const { squares } = (this.#setup = this.#app.setup);
    const label = (/** @type {string} */ text) => make('span', 'coordinate', text);
    this.#squares = squares.map((premiums, row) =>
      premiums.map((premium, column) => this.#makeSquare(premium, { row, column })),
    );
    const heading = make(
      'div',
      'row',
      ...['', ...squares.map((_, at) => columnName(at))].map(label),
    );
    const rows = this.#squares.map((row, index) =>
      make('div', 'row', label(`${index + 1}`), ...row),
    );
    for (const row of rows) row.role = 'row';
    element.style.setProperty('--size', `${squares.length}`);
    element.replaceChildren(make('div', 'grid', heading, ...rows));
    for (const coordinate of element.querySelectorAll('.coordinate'))
      coordinate.ariaHidden = 'true';
  }

  /**
   * @param {string} premium
   * @param {Square} square
   */
  #makeSquare(premium, { row, column }) {
    const element = make('div', 'square');
    const name = `${columnName(column)}${row + 1}`;
    element.id = `${this.element.id}-${name}`;
    element.role = 'gridcell';
    element.classList.toggle('start', isSameSquare({ row, column }, this.#app.setup.start));
    Object.assign(element.dataset, { row, column, premium, name });
    return element;
  }

  /** @param {Scene} scene Only the squares that change are drawn again. */
  show({ board, marks, cursor, badge, heat = [] }) {
    if (this.#setup !== this.#app.setup) this.#makeSquares();
    const hottest = Math.max(...heat.map(({ share, score }) => share * score));
    this.#squares.forEach((squares, row) =>
      squares.forEach((element, column) => {
        const isHere = (/** @type {Square | null | undefined} */ at) =>
          at && isSameSquare(at, { row, column });
        const mark = marks.find(isHere);
        const warmth = heat.find(isHere);
        const content = {
          tile: mark?.tile ?? board[row][column],
          look: mark?.look,
          cursor: isHere(cursor) && (cursor?.down ? 'down' : 'across'),
          badge: isHere(badge) ? badge : null,
          heat: warmth && { ...warmth, level: (warmth.share * warmth.score) / hottest },
        };
        const key = JSON.stringify(content);
        if (key !== this.#drawn.get(element)) this.#fill(element, content);
        this.#drawn.set(element, key);
      }),
    );
    const focus = cursor && this.#squares[cursor.row][cursor.column];
    this.element.classList.toggle('heated', heat.length > 0);
    this.element.setAttribute('aria-activedescendant', focus?.id ?? '');
  }

  /**
   * @param {HTMLElement} element
   * @param {object} content
   * @param {string} content.tile
   * @param {string} [content.look]
   * @param {unknown} content.cursor Its direction, if it is here.
   * @param {Scene['badge']} content.badge
   * @param {Heat['squares'][number] & {level: number}} [content.heat]
   */
  #fill(element, { tile, look, cursor, badge, heat }) {
    const { tiles } = this.#app;
    const { name, premium = '' } = element.dataset;
    element.replaceChildren(...(tile ? [tiles.draw(tile, look)] : []));
    element.ariaLabel = `${name} ${tile ? tiles.name(tile) : premiumName(premium)}`;
    element.title = heat
      ? `${(100 * heat.share).toFixed(1)}% of replies use ${name}, and average ${Math.round(heat.score)}`
      : '';
    if (heat) {
      const glow = make('span', 'heat', heat.level > WORTH_A_FIGURE ? heat.score.toFixed(0) : '');
      element.appendChild(glow).style.setProperty('--level', `${Math.sqrt(heat.level)}`);
    }
    if (cursor) element.append(make('span', `cursor ${cursor}`));
    if (badge) element.append(make('span', `badge ${badge.tone}`, badge.text));
  }
}
