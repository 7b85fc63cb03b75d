// Setting up a position in Analyse: any tile on any square, the racks and the scores.
/** @import {Board} from '../parts/board.js' */
/** @import {App, Frame, Position} from '../types.js' */
import { part, sentence, wire } from '../dom.js';
import { squareAt } from '../parts/board.js';
import { Cursor } from '../parts/cursor.js';
import { changedCgp } from '../protocol.js';

export class Editor {
  #app;
  #board;
  #form;
  #cursor;
  #onClose;
  #position;

  /**
   * @param {App} app
   * @param {Board} board
   * @param {HTMLFormElement} form
   * @param {(frame: Frame | null) => void} onClose Hides the form. Null changes nothing.
   */
  constructor(app, board, form, onClose) {
    this.#app = app;
    this.#board = board;
    this.#form = form;
    this.#cursor = new Cursor(app);
    this.#onClose = onClose;
    this.#position = app.setup.empty;
    board.element.addEventListener('click', ({ target }) => {
      const square = squareAt(target);
      if (!square || !this.isOpen) return;
      this.#cursor.click(square);
      this.#draw();
    });
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#finish();
    });
    wire(form, {
      cancel: () => onClose(null),
      clear: () => this.open(app.setup.empty),
      erase: () => this.#write(''),
    });
    for (const { tile } of app.setup.letters) this.#addKey(tile);
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  /** @param {string} tile A key for those who have no keyboard, or none with this letter. */
  #addKey(tile) {
    const key = this.#app.tiles.button(tile);
    const blank = this.#app.tiles.letter(tile)?.blank ?? '';
    key.tabIndex = -1;
    key.addEventListener('click', () =>
      this.#write(this.#field('as-blank').checked ? blank : tile),
    );
    part(this.#form, 'div', 'letters').append(key);
  }

  /** @param {string} name */
  #field(name) {
    return part(this.#form, 'input', name);
  }

  /** @param {Position} position */
  open(position) {
    const { racks, scores, mover, bag } = position;
    this.#position = structuredClone(position);
    [mover, 1 - mover].forEach((seat, order) => {
      // With an empty bag the other rack follows from the board, and would only get in the way.
      this.#field(`rack-${order}`).value = order && !bag ? '' : racks[seat].join('');
      this.#field(`score-${order}`).value = `${scores[seat]}`;
    });
    this.#position.mover = 0;

    part(this.#form, 'p', 'problem').textContent = '';
    this.#cursor.appear();
    this.#board.element.focus({ preventScroll: true });
    this.#draw();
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

  #eraseBackwards() {
    const { row, column } = this.#cursor.appear();
    if (!this.#position.board[row][column]) this.#cursor.advance(-1);
    this.#write('');
  }

  /** @param {string} tile */
  #write(tile) {
    const { row, column } = this.#cursor.appear();
    this.#position.board[row][column] = tile;
    if (tile) this.#cursor.advance(1);
    this.#draw();
  }

  #draw() {
    this.#board.show({ board: this.#position.board, marks: [], cursor: this.#cursor.at });
  }

  async #finish() {
    const both = (/** @type {string} */ name) =>
      [0, 1].map((order) => this.#field(`${name}-${order}`).value.replace(/\s/g, ''));
    const scores = both('score').map((score) => score || 0);
    const cgp = changedCgp(this.#position, { racks: both('rack'), scores });
    await this.#app.connection.request('line', { cgp, mover: 0 }).then(
      ([frame]) => this.#onClose(frame),
      ({ message }) => (part(this.#form, 'p', 'problem').textContent = `${sentence(message)}.`),
    );
  }
}
