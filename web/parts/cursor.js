// Where the next typed tile goes, and what a key means on a board.
/** @import {App, Letter, Square} from '../types.js' */
import { isSameSquare } from './board.js';

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Cursor {
  #app;
  #spelling = '';
  /** @type {Square & {down: boolean} | null} */
  at = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Brings it out, on the start square if it is nowhere. */
  appear() {
    return (this.at ??= { ...this.#app.setup.start, down: false });
  }

  /**
   * A second click on a square turns the cursor.
   * @param {Square} square
   */
  click(square) {
    const down = this.at && isSameSquare(this.at, square) ? !this.at.down : false;
    this.at = { ...square, down };
  }

  /** @param {number} steps Along its direction. False if the edge is in the way. */
  advance(steps) {
    return this.appear().down ? this.#move(steps, 0) : this.#move(0, steps);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  #move(rows, columns) {
    const at = this.appear();
    const next = { ...at, row: at.row + rows, column: at.column + columns };
    const isOnBoard = this.#app.setup.squares[next.row]?.[next.column] !== undefined;
    if (isOnBoard) this.at = next;
    return isOnBoard;
  }

  /**
   * Takes the arrows, and the space bar.
   * @param {string} key
   */
  steer(key) {
    if (key !== ' ' && !(key in ARROWS)) return false;
    if (!this.at) this.appear();
    else if (key === ' ') this.click(this.at);
    else this.#move(...ARROWS[key]);
    return true;
  }

  /**
   * The letter that a key completes. One of several characters is typed in brackets.
   * @param {string} key
   * @returns {Letter | undefined}
   */
  spell(key) {
    if ([...key].length > 1) return undefined;
    const text = this.#spelling + key;
    this.#spelling = /^\[[^\]]{0,4}$/.test(text) ? text : '';
    return this.#app.tiles.letter(text) ?? this.#app.tiles.letter(text.toLowerCase());
  }
}
