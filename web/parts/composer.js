// Lets a person lay out a play by typing, tapping or dragging. The referee says what it is worth.
/** @import {App, Letter, Placement, Position, Square, Trial} from '../types.js' */
/** @import {Board, Mark} from './board.js' */
/** @import {HandState} from './hand.js' */
import { make, sentence, within } from '../dom.js';
import { moveText, withoutBrackets } from '../protocol.js';
import { marked, squareAt } from './board.js';
import { Cursor } from './cursor.js';
import { chooseBlank } from './dialogs.js';
import { allowPointing } from './drag.js';
import { Hand } from './hand.js';
import { BLANK } from './tiles.js';

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => unknown} submit
 */

/** @param {EventTarget | null} target */
const slotAt = (target) => Number(within(target, '.slot')?.dataset.slot ?? -1);

export class Composer {
  #app;
  #board;
  #rack;
  #listener;
  #position;
  #seat = 0;
  /** @type {Mark[]} */
  #backdrop = [];
  /** @type {Trial | null} */
  #trial = null;
  /** @type {Promise<Trial | null>} The referee's word on the tiles as they now lie. */
  verdict = Promise.resolve(null);
  /** Why the tiles make no play, if they do not. */
  #problem = '';
  /** Why the last key or tap put no tile down. */
  #miss = '';
  /** The slot whose tile has been tapped, and waits for a square; or -1. */
  #lifted = -1;
  /** False under a challenge rule, where the person must know the words. */
  checksWords = true;
  /** False while the board is used for something else. */
  isListening = true;

  /**
   * @param {App} app
   * @param {Board} board
   * @param {HTMLElement} rack
   * @param {Listener} listener
   */
  constructor(app, board, rack, listener) {
    this.#app = app;
    this.#board = board;
    this.#rack = rack;
    this.#listener = listener;
    this.#position = app.setup.empty;
    this.hand = new Hand(app.tiles);
    this.cursor = new Cursor(app);
    /** @type {(home: Element, target: Element | null) => unknown} */
    const drop = (home, target) => this.#drop(home, target);
    allowPointing(board.element, { drop, tap: (home) => this.#tapSquare(squareAt(home)) });
    allowPointing(rack, { drop, tap: (home) => this.#tapSlot(slotAt(home)) });
  }

  /**
   * @param {Position} position
   * @param {number} seat Whose rack it is.
   * @param {Mark[]} backdrop
   * @param {HandState} [draft] How the person had left the tiles.
   */
  begin(position, seat, backdrop, draft) {
    this.#position = position;
    this.#seat = seat;
    this.#backdrop = backdrop;
    this.hand.deal(position.racks[seat]);
    Object.assign(this.hand, draft);
    this.cursor.at = null;
    this.review();
  }

  get mayPlace() {
    return this.isListening && this.#position.mover === this.#seat && !this.#position.over;
  }

  /** Whether the tiles that are down make a play, whatever its words. */
  get canSubmit() {
    return this.#trial !== null;
  }

  /** @returns {{text: string, tone: string} | null} Null while there is nothing to say. */
  get status() {
    if (this.#miss) return { text: this.#miss, tone: 'caution' };
    const blanks = this.#blanksDown();
    if (this.#problem) return { text: `${sentence(this.#problem)}.${blanks}`, tone: 'unsure' };
    if (!this.#trial) return null;
    const { move, score, phonies } = this.#trial;
    if (!phonies.length || !this.checksWords)
      return {
        text: `${moveText(move)} scores ${score}.${blanks}`,
        tone: this.checksWords ? 'good' : '',
      };
    const words = withoutBrackets(phonies.join(', ')).toUpperCase();
    const verb = phonies.length > 1 ? 'are' : 'is';
    const list = `the word list (${this.#app.setup.lexicon})`;
    return { text: `${words} ${verb} not in ${list}.${blanks}`, tone: 'bad' };
  }

  #blanksDown() {
    const { tiles } = this.#app;
    const blanks = this.hand.placed.filter(({ tile }) => tiles.onRack(tile) === BLANK);
    const letters = blanks.map(({ tile }) => withoutBrackets(tiles.letter(tile)?.tile ?? ''));
    if (!letters.length) return '';
    return ` This spends ${letters.length > 1 ? 'your blanks' : 'a blank'}, as ${letters.join(' and ')}.`;
  }

  /** @param {Placement[]} placements They replace those that are down. */
  lay(placements) {
    this.hand.recall();
    for (const placement of placements) this.hand.put(placement);
    this.cursor.at = null;
    this.review();
  }

  shuffle() {
    this.hand.shuffle();
    this.review();
  }

  /** @param {KeyboardEvent} event */
  takeKey({ key, shiftKey }) {
    if (!this.mayPlace) return false;
    const letter = this.cursor.spell(key);
    if (letter) this.#type(letter, shiftKey);
    else if (key === 'Backspace') this.#erase();
    else if (key === 'Escape') this.lay([]);
    else if (key === 'Enter') this.#listener.submit();
    else if (this.cursor.steer(key)) this.draw();
    else return false;
    this.#board.element.focus({ preventScroll: true });
    return true;
  }

  /**
   * Draws the hand as it now is, and has the referee look at it.
   * @param {string} miss
   */
  review(miss = '') {
    const { cgp, mover } = this.#position;
    const { placed } = this.hand;
    const asked = placed.length
      ? this.#app.connection.request('try', { cgp, mover, placed })
      : Promise.resolve(null);
    const verdict = asked.catch(() => null);
    /** @type {(trial: Trial | null, problem: string) => void} */
    const settle = (trial, problem) => {
      if (verdict !== this.verdict) return;
      this.#trial = trial;
      this.#problem = problem;
      this.draw();
      this.#listener.changed();
    };
    this.verdict = verdict;
    this.#miss = miss;
    this.#lifted = -1;
    this.#drawRack();
    settle(placed.length ? this.#trial : null, '');
    if (placed.length)
      asked.then(
        (trial) => settle(trial, ''),
        (refusal) => settle(null, refusal.message),
      );
  }

  draw() {
    if (!this.isListening) return;
    const trial = this.#trial;
    const last = trial?.placed.at(-1);
    this.#board.show({
      board: this.#position.board,
      marks: [...marked(this.hand.placed, 'pending movable'), ...this.#backdrop],
      cursor: this.cursor.at,
      badge: last && { ...last, text: `${trial?.score}`, tone: this.status?.tone ?? '' },
    });
  }

  /** A slot is drawn again only if its tile has changed, since a finger may be on it. */
  #drawRack() {
    const hadFocus = this.#rack.contains(document.activeElement);
    this.hand.slots.forEach((tile, index) => {
      const slot = /** @type {HTMLElement} */ (
        this.#rack.children[index] ?? this.#rack.appendChild(make('div', 'slot'))
      );
      const key = `${tile} ${this.#app.tiles.letter(tile)?.points}`;
      if (slot.dataset.holds !== key)
        slot.replaceChildren(...(tile ? [this.#app.tiles.button(tile, 'movable')] : []));
      Object.assign(slot.dataset, { slot: index, holds: key });
      slot.firstElementChild?.setAttribute('aria-pressed', `${index === this.#lifted}`);
    });
    if (hadFocus) this.#board.element.focus({ preventScroll: true });
  }

  /** @param {Square} square */
  #isFree(square) {
    return !this.#position.board[square.row][square.column] && !this.hand.at(square);
  }

  /** Moves the cursor over any tiles. Null if they reach the edge. */
  #nextFreeSquare() {
    while (!this.#isFree(this.cursor.appear())) if (!this.cursor.advance(1)) return null;
    return this.cursor.at;
  }

  /**
   * A letter that is not on the rack comes from its unknown tiles, or else is a blank.
   * @param {Letter} letter
   * @param {boolean} asBlank
   */
  #type(letter, asBlank) {
    const { slots, placed } = this.hand;
    const hasUnknown =
      slots.filter(Boolean).length + placed.length < this.#position.held[this.#seat];
    const choices = asBlank ? [letter.blank, letter.tile] : [letter.tile, letter.blank];
    const tile = hasUnknown
      ? choices[0]
      : choices.find((choice) => slots.includes(this.#app.tiles.onRack(choice)));
    if (!tile) return this.review(`There is no ${withoutBrackets(letter.tile)} left on the rack.`);
    const square = this.#nextFreeSquare();
    if (!square) return this.review('There is no more room in that direction.');
    this.hand.put({ ...square, tile });
    this.#nextFreeSquare();
    this.review();
  }

  #erase() {
    const last = this.hand.placed.at(-1);
    if (!last) return;
    this.hand.takeBack(last);
    this.cursor.at = { row: last.row, column: last.column, down: this.cursor.at?.down ?? false };
    this.review();
  }

  /** @param {Square | null} square Takes the lifted tile, gives up its own, or takes the cursor. */
  async #tapSquare(square) {
    if (!square || !this.mayPlace) return;
    const lifted = this.#lifted;
    const hadTile = Boolean(this.hand.at(square));
    this.hand.takeBack(square);
    if (lifted >= 0 && this.#isFree(square)) await this.#putFromSlot(lifted, square);
    else if (!hadTile) this.cursor.click(square);
    else if (this.cursor.at) this.cursor.at = { ...this.cursor.at, ...square };
    this.review();
  }

  /** @param {number} slot Its tile goes to the cursor, or else is lifted until a square is tapped. */
  async #tapSlot(slot) {
    if (!this.mayPlace || !this.hand.slots[slot]) return;
    const square = this.cursor.at && this.#nextFreeSquare();
    if (!square) {
      this.cursor.at = null;
      this.#lifted = slot === this.#lifted ? -1 : slot;
      this.#drawRack();
      return this.draw();
    }
    await this.#putFromSlot(slot, square);
    this.#nextFreeSquare();
    this.review();
  }

  /**
   * @param {number} slot
   * @param {Square} square
   */
  async #putFromSlot(slot, square) {
    const held = this.hand.slots[slot];
    const tile = held === BLANK ? await chooseBlank(this.#app) : held;
    // Another tab may have moved while the letter was being chosen.
    if (tile && this.hand.slots[slot] === held && this.#isFree(square))
      this.hand.put({ ...square, tile }, slot);
  }

  /**
   * @param {Element | null} home
   * @param {Element | null} target
   */
  async #drop(home, target) {
    const from = squareAt(home);
    const to = squareAt(target);
    const moved = from && this.hand.at(from);
    if (!to) {
      const slot = from ? this.hand.takeBack(from) : slotAt(home);
      if (slot >= 0 && slotAt(target) >= 0) this.hand.reorder(slot, slotAt(target));
    } else if (this.mayPlace && this.#isFree(to)) {
      this.cursor.at = null;
      if (moved) Object.assign(moved, to);
      else await this.#putFromSlot(slotAt(home), to);
    }
    this.review();
  }
}
