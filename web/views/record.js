// Analyse's list of moves, with the record's notes and the choice of variation.
/** @import {App, Study} from '../types.js' */
/** @import {Bookmark} from './study.js' */
import { askUntilAccepted, make, part, wire } from '../dom.js';
import { showMoves } from '../parts/panels.js';
import { moveText } from '../protocol.js';
import { turnsOf } from './study.js';

/**
 * @param {Study['lines'][number]} entry
 * @param {boolean} isRecord
 */
function nameOfLine({ line, from = 0, move, rack }, isRecord) {
  if (!line) return isRecord ? 'The game as recorded' : 'The first line';
  return `Move ${from + 1}: ${move ? moveText(move) : `rack ${rack?.toUpperCase() || 'unknown'}`}`;
}

export class RecordPanel {
  #app;
  #root;
  #bookmark;
  #buttons;
  #lines;

  /**
   * @param {App} app
   * @param {HTMLElement} root
   * @param {Bookmark} bookmark
   */
  constructor(app, root, bookmark) {
    this.#app = app;
    this.#root = root;
    this.#bookmark = bookmark;
    this.#lines = part(root, 'select', 'lines');
    this.#lines.addEventListener('change', () => {
      this.#lines.blur(); // so that the arrows step through the line
      bookmark.goToLine(Number(this.#lines.value));
    });
    this.#buttons = wire(root, {
      note: () => this.#editNote(),
      return: () => bookmark.goToLine(0),
      prune: () => bookmark.deleteLine(),
    });
  }

  show() {
    const { study, index, played } = this.#bookmark;
    const { lines, line, title, note, warnings, endings, isRecord } = study;
    const turns = turnsOf(study);
    const options = lines.map((entry) => new Option(nameOfLine(entry, isRecord), `${entry.line}`));
    const remarks = [note ?? [], warnings].flat().map((text) => make('li', '', text));
    this.#lines.replaceChildren(...options);
    this.#lines.value = `${line}`;
    this.#lines.hidden = lines.length < 2;
    this.#buttons.return.hidden = this.#buttons.prune.hidden = !line;
    this.#buttons.note.hidden = !played;
    this.#buttons.note.textContent = played?.note ? 'Edit note' : 'Add note';
    part(this.#root, 'h2', 'title').textContent = title || 'Moves';
    part(this.#root, 'ul', 'warnings').replaceChildren(...remarks);
    showMoves(part(this.#root, 'ol', 'moves'), turns, {
      endings,
      current: index,
      choose: (chosen) => this.#bookmark.goTo(chosen),
    });
  }

  /** What is typed outlasts a reload, until it is saved or cancelled. */
  async #editNote() {
    const { store } = this.#app;
    const { study, index, played } = this.#bookmark;
    const dialog = part(document, 'dialog', 'note');
    const text = part(dialog, 'textarea', 'text');
    const place = [study.id, study.line, index].join();
    const draft = store.read('note');
    part(dialog, 'h2', 'title').textContent = `A note on ${moveText(played?.move ?? '')}`;
    text.value = draft?.place === place ? draft.text : (played?.note ?? '');
    text.oninput = () => store.write('note', { place, text: text.value });
    await askUntilAccepted(dialog, () => this.#bookmark.setNote(text.value));
    store.write('note', null);
  }
}
