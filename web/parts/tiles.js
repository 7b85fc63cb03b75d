// The set of tiles in use, and how one is drawn.
/** @import {Letter} from '../types.js' */
import { make } from '../dom.js';
import { withoutBrackets } from '../protocol.js';

export const BLANK = '?';

export class TileSet {
  /** @type {Map<string, Letter>} By both of its spellings. */
  #byText = new Map();

  /** @param {Letter[]} letters */
  constructor(letters) {
    this.use(letters);
  }

  /** @param {Letter[]} letters */
  use(letters) {
    this.#byText.clear();
    for (const letter of letters) this.#byText.set(letter.blank, letter).set(letter.tile, letter);
  }

  /** @param {string} tile */
  letter(tile) {
    return this.#byText.get(tile);
  }

  /**
   * A tile as it stood on the rack.
   * @param {string} tile
   */
  onRack(tile) {
    return this.letter(tile)?.tile === tile ? tile : BLANK;
  }

  /**
   * @param {string} tile
   * @param {string} classes
   */
  draw(tile, classes = '') {
    const letter = this.letter(tile);
    const label = withoutBrackets(letter?.tile ?? '');
    const isBlank = this.onRack(tile) === BLANK;
    const element = make('span', `tile ${classes}`, make('b', '', label));
    element.classList.toggle('blank', isBlank);
    element.classList.toggle('wide', label.length > 1);
    element.dataset.tile = tile;
    if (!isBlank) element.append(make('i', '', `${letter?.points}`));
    return element;
  }

  /**
   * What a screen reader says.
   * @param {string} tile
   */
  name(tile) {
    const label = withoutBrackets(this.letter(tile)?.tile ?? '');
    return this.onRack(tile) === BLANK ? `blank ${label}`.trim() : label;
  }

  /**
   * @param {string} tile
   * @param {string} classes
   */
  button(tile, classes = '') {
    const button = make('button', 'tile-button', this.draw(tile, classes));
    button.type = 'button';
    button.ariaLabel = this.name(tile);
    return button;
  }
}
