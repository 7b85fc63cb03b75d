// A rack, and the tiles that have been put down from it but not yet played.
/** @import {Placement, Square} from '../types.js' */
/** @import {TileSet} from './tiles.js' */
import { isSameSquare } from './board.js';

const SLOTS = 7;

/**
 * @typedef {object} HandState
 * @property {string[]} slots Empty where a tile has been taken.
 * @property {(Placement & {slot: number})[]} placed The slot is -1 if the rack was not known.
 */

export class Hand {
  #tiles;
  /** @type {HandState['slots']} */
  slots = [];
  /** @type {HandState['placed']} In the order put down. */
  placed = [];

  /** @param {TileSet} tiles */
  constructor(tiles) {
    this.#tiles = tiles;
  }

  /** @param {string[]} rack If it is the same as before, its order is kept. */
  deal(rack) {
    this.recall();
    const sorted = (/** @type {string[]} */ tiles) => tiles.filter(Boolean).sort().join();
    if (this.slots.length && sorted(rack) === sorted(this.slots)) return;
    this.slots = Array.from({ length: SLOTS }, (_, slot) => rack[slot] ?? '');
  }

  /** @param {Square} square */
  at(square) {
    return this.placed.find((placement) => isSameSquare(placement, square));
  }

  /**
   * @param {Placement} placement
   * @param {number} slot
   */
  put({ row, column, tile }, slot = this.slots.indexOf(this.#tiles.onRack(tile))) {
    if (slot >= 0) this.slots[slot] = '';
    this.placed.push({ row, column, tile, slot });
  }

  /**
   * @param {Square} square
   * @returns {number} The slot that its tile went back to, or -1.
   */
  takeBack(square) {
    const placement = this.at(square);
    this.placed = this.placed.filter((other) => other !== placement);
    if (!placement || placement.slot < 0) return -1;
    const slot = this.slots[placement.slot] ? this.slots.indexOf('') : placement.slot;
    this.slots[slot] = this.#tiles.onRack(placement.tile);
    return slot;
  }

  recall() {
    for (const placement of this.placed) this.takeBack(placement);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  reorder(from, to) {
    this.slots.splice(to, 0, ...this.slots.splice(from, 1));
  }

  shuffle() {
    const tiles = this.slots.filter(Boolean);
    const draw = () => tiles.splice(Math.floor(Math.random() * tiles.length), 1)[0];
    this.slots = this.slots.map((tile) => tile && draw());
  }
}
