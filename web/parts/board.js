// Draws the board. It knows no rule, and takes no input.
/** @import {App, Placement, Square} from '../types.js' */
import { make, within } from '../dom.js';

/** @typedef {Placement & {look: string}} Mark A tile that is drawn with more classes. */

/**
 * @typedef {object} Scene
 * @property {string[][]} board
 * @property {Mark[]} marks
 * @property {Square & {down: boolean} | null} [cursor]
 * @property {Square & {text: string, tone: string} | null} [badge]
 */

/**
 * @param {Placement[]} placements
 * @param {string} look
 */
export const marked = (placements, look) => placements.map((placed) => ({ ...placed, look }));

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
  /** @type {HTMLElement[][]} */
  #squares;

  /**
   * @param {App} app
   * @param {HTMLElement} element Has an id.
   */
  constructor(app, element) {
    const { squares } = app.setup;
    const label = (/** @type {string} */ text) => make('span', 'coordinate', text);
    this.#app = app;
    this.element = element;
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
    element.append(make('div', 'grid', heading, ...rows));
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

  /** @param {Scene} scene */
  show({ board, marks, cursor, badge }) {
    this.#squares.forEach((squares, row) =>
      squares.forEach((element, column) => {
        const mark = marks.find((placed) => isSameSquare(placed, { row, column }));
        this.#fill(element, mark?.tile ?? board[row][column], mark?.look);
      }),
    );
    const focus = cursor && this.#squares[cursor.row][cursor.column];
    focus?.append(make('span', `cursor ${cursor?.down ? 'down' : 'across'}`));
    this.element.setAttribute('aria-activedescendant', focus?.id ?? '');
    if (badge)
      this.#squares[badge.row][badge.column].append(
        make('span', `badge ${badge.tone}`, badge.text),
      );
  }

  /**
   * @param {HTMLElement} element
   * @param {string} tile
   * @param {string} [look]
   */
  #fill(element, tile, look) {
    const { tiles } = this.#app;
    const { name, premium = '' } = element.dataset;
    element.replaceChildren(...(tile ? [tiles.draw(tile, look)] : []));
    element.ariaLabel = `${name} ${tile ? tiles.name(tile) : premiumName(premium)}`;
  }
}
