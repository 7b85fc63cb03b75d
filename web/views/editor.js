// Setting up a position in Analyse: any tile on any square, the racks and the scores. One that is
// cancelled, cleared or left for another game is put aside, and can be taken up again.
/** @import {Board} from '../parts/board.js' */
/** @import {App, Position} from '../types.js' */
import { part, sentence, wire } from '../dom.js';
import { squareAt } from '../parts/board.js';
import { Cursor } from '../parts/cursor.js';
import { allowPointing } from '../parts/drag.js';
import { writeCgp } from '../protocol.js';

/**
 * @typedef {object} Draft
 * @property {string} game The one that it was begun from.
 * @property {string[][]} board
 * @property {Record<string, string>} fields By data-part.
 * @property {string} rest The end of the CGP, which cannot be edited.
 * @property {boolean} isChanged
 */

/**
 * @typedef {object} Listener
 * @property {(cgp: string) => Promise<void>} finish
 * @property {() => void} close
 */

export class Editor {
  #app;
  #board;
  #form;
  #cursor;
  #listener;
  #buttons;
  /** @type {Draft | null} */
  #draft;

  /**
   * @param {App} app
   * @param {Board} board
   * @param {HTMLFormElement} form
   * @param {Listener} listener
   */
  constructor(app, board, form, listener) {
    this.#app = app;
    this.#board = board;
    this.#form = form;
    this.#cursor = new Cursor(app);
    this.#listener = listener;
    this.#draft = app.store.read('set-up');
    allowPointing(board.element, { tap: (home) => this.#tap(home) });
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#finish();
    });
    form.addEventListener('input', () => this.#takeFields());
    this.#buttons = wire(form, {
      cancel: () => {
        this.#replace(null);
        listener.close();
      },
      clear: () => this.open(app.setup.empty, this.#draft?.game ?? ''),
      erase: () => this.#write(''),
      aside: () => this.#takeUp(),
    });
  }

  get isOpen() {
    return this.#draft !== null;
  }

  /**
   * @param {Position} position
   * @param {string} game
   */
  open({ board, racks, scores, mover, bag, cgp }, game) {
    const fields = {
      'rack-0': racks[mover].join(''),
      // With an empty bag the other rack follows from the board, and would only get in the way.
      'rack-1': bag ? racks[1 - mover].join('') : '',
      'score-0': `${scores[mover]}`,
      'score-1': `${scores[1 - mover]}`,
    };
    const rest = cgp.split(' ').slice(3).join(' ');
    this.#replace({ game, board: structuredClone(board), fields, rest, isChanged: false });
    this.#board.element.focus({ preventScroll: true });
  }

  /**
   * Shows the form if a position is being set up from this game.
   * @param {string} game
   */
  resume(game) {
    this.#replace(this.#draft?.game === game ? this.#draft : null);
    return this.isOpen;
  }

  /** @param {KeyboardEvent} event */
  takeKey({ key, shiftKey }) {
    const letter = this.#cursor.spell(key);
    if (letter) this.#write(shiftKey ? letter.blank : letter.tile);
    else if (key === 'Backspace') this.#eraseBackwards();
    else if (key === 'Delete') this.#write('');
    else if (key === 'Enter') this.#finish();
    else if (this.#cursor.steer(key)) this.#draw();
    else return false;
    return true;
  }

  /** @param {string} name */
  #field(name) {
    return part(this.#form, 'input', name);
  }

  /** @param {Draft | null} draft */
  #replace(draft) {
    const { store, setup } = this.#app;
    if (draft !== this.#draft) this.#cursor.at = null;
    if (draft !== this.#draft && this.#draft?.isChanged) store.write('set-aside', this.#draft);
    this.#draft = draft;
    store.write('set-up', draft);
    this.#form.hidden = !draft;
    if (!draft) return;
    for (const [name, value] of Object.entries(draft.fields)) this.#field(name).value = value;
    this.#buttons.aside.hidden = store.read('set-aside')?.board.length !== setup.squares.length;
    part(this.#form, 'div', 'letters').replaceChildren(
      ...setup.letters.map((l) => this.#keyFor(l)),
    );
    part(this.#form, 'p', 'problem').textContent = '';
    this.#draw();
  }

  #takeUp() {
    const { store } = this.#app;
    const aside = store.read('set-aside');
    store.write('set-aside', null);
    this.#replace({ ...aside, game: this.#draft?.game });
  }

  /** @param {import('../types.js').Letter} letter For those whose keyboard lacks it. */
  #keyFor({ tile, blank }) {
    const key = this.#app.tiles.button(tile);
    key.tabIndex = -1;
    key.addEventListener('click', () =>
      this.#write(this.#field('as-blank').checked ? blank : tile),
    );
    return key;
  }

  /** @param {Element} home */
  #tap(home) {
    const square = squareAt(home);
    if (!square || !this.isOpen) return;
    this.#cursor.click(square);
    this.#draw();
  }

  #takeFields() {
    const draft = /** @type {Draft} */ (this.#draft);
    for (const name of Object.keys(draft.fields)) draft.fields[name] = this.#field(name).value;
    draft.isChanged = true;
    this.#app.store.write('set-up', draft);
  }

  #eraseBackwards() {
    const { row, column } = this.#cursor.appear();
    if (!this.#draft?.board[row][column]) this.#cursor.advance(-1);
    this.#write('');
  }

  /** @param {string} tile */
  #write(tile) {
    const { row, column } = this.#cursor.appear();
    /** @type {Draft} */ (this.#draft).board[row][column] = tile;
    if (tile) this.#cursor.advance(1);
    this.#takeFields();
    this.#draw();
  }

  #draw() {
    if (this.#draft)
      this.#board.show({ board: this.#draft.board, marks: [], cursor: this.#cursor.appear() });
  }

  async #finish() {
    const draft = /** @type {Draft} */ (this.#draft);
    const both = (/** @type {string} */ name) =>
      [0, 1].map((order) => draft.fields[`${name}-${order}`].replace(/\s/g, ''));
    const scores = both('score').map((score) => score || '0');
    const { isChanged } = draft;
    draft.isChanged = false; // the server is about to have it
    await this.#listener
      .finish(writeCgp(draft.board, both('rack'), scores, draft.rest))
      .catch(({ message }) => {
        draft.isChanged = isChanged;
        part(this.#form, 'p', 'problem').textContent = `${sentence(message)}.`;
      });
  }
}
