// Analyse: steps through a game or sets up a position, and shows what the engine makes of it.
/** @import {App} from '../types.js' */
import { Refusal } from '../connection.js';
import { askUntilAccepted, part, saveGame, wire, within } from '../dom.js';
import { Board, markedLast } from '../parts/board.js';
import { Composer } from '../parts/composer.js';
import { toast } from '../parts/notices.js';
import { showScores, showStatus, showUnseen } from '../parts/panels.js';
import { Editor } from './editor.js';
import { Preview } from './preview.js';
import { RecordPanel } from './record.js';
import { Review } from './review.js';
import { Search } from './search.js';
import { Bookmark, namesIn } from './study.js';

/** @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export class Analyse {
  #app;
  #root;
  #bookmark;
  #composer;
  #editor;
  #preview;
  #search;
  #review;
  #record;
  #buttons;
  /** @type {'moves' | 'review' | 'review, yet to start'} */
  #panel;

  /**
   * @param {App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    const board = new Board(app, part(root, 'div', 'board'));
    const bookmark = new Bookmark(app, () => this.#show());
    const preview = (/** @type {string[]} */ moves) => this.#preview.show(moves);
    this.#app = app;
    this.#root = root;
    this.#bookmark = bookmark;
    this.#panel = app.store.read('panel') ?? 'moves';
    this.desk = bookmark.desk;
    this.#composer = new Composer(app, board, part(root, 'div', 'rack'), {
      changed: () => this.#showTrial(),
      submit: () => this.#submit(),
    });
    this.#editor = new Editor(app, board, part(root, 'form', 'editor'), {
      finish: (cgp) => bookmark.open(cgp, { like: bookmark.study.id }),
      close: () => this.#show(),
    });
    this.#preview = new Preview(app, root, board, () => this.#composer.draw());
    this.#search = new Search(app, part(root, 'div', 'search'), {
      preview,
      play: (move) => bookmark.play(move),
    });
    this.#review = new Review(app, part(root, 'div', 'review'), {
      preview,
      graded: () => this.#record.show(),
      goTo: (index) => bookmark.goTo(index),
    });
    this.#record = new RecordPanel(app, part(root, 'div', 'record'), bookmark);
    this.#buttons = wire(root, {
      open: () => part(root, 'input', 'file').click(),
      paste: () => this.#askForText(),
      edit: () => this.#edit(),
      copy: () => this.#copy(),
      save: async () => saveGame(await bookmark.file()),
      first: () => this.#step(-Infinity),
      previous: () => this.#step(-1),
      next: () => this.#step(1),
      last: () => this.#step(Infinity),
      submit: () => this.#submit(),
      'play-on': () => this.#playOn(),
      'show-moves': () => this.#turnTo('moves'),
      'show-review': () => this.#turnTo('review, yet to start'),
    });
    this.#takeInput();
  }

  enter() {
    return this.desk.enter();
  }

  leave() {
    this.desk.leave();
    this.#search.begin(null);
    this.#review.stop();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (this.#editor.isOpen) return this.#editor.takeKey(event);
    const steers = event.key.startsWith('Arrow');
    const isOnBoard = this.#composer.cursor.at !== null;
    if (event.key in STEPS && !(steers && isOnBoard)) {
      this.#step(STEPS[event.key]);
      return true;
    }
    return this.#composer.takeKey(event);
  }

  /**
   * Opens a game from another view, at its end, or at its start if it is to be reviewed.
   * @param {{id: string, gcg: string}} game
   * @param {boolean} reviews
   */
  async adopt({ id, gcg }, reviews) {
    await this.#bookmark.open(gcg, { like: id, atEnd: !reviews });
    this.#panel = reviews ? 'review, yet to start' : 'moves';
  }

  /** @param {Blob | string} content */
  async #open(content) {
    await this.#bookmark.open(content).catch(({ message }) => {
      throw new Refusal(`that is no game (GCG) or position (CGP) that can be opened: ${message}`);
    });
  }

  /** A game or a position can be chosen, dropped or pasted, and the rack can be typed. */
  #takeInput() {
    const chooser = part(this.#root, 'input', 'file');
    const rack = part(this.#root, 'input', 'rack-text');
    chooser.addEventListener('change', () => {
      const [file] = chooser.files ?? [];
      if (file) this.#open(file).finally(() => (chooser.value = ''));
    });
    this.#root.addEventListener('dragover', (event) => event.preventDefault());
    this.#root.addEventListener('drop', (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      event.preventDefault();
      if (file) this.#open(file);
    });
    addEventListener('paste', ({ target, clipboardData }) => {
      const text = clipboardData?.getData('text');
      if (text && !this.#root.hidden && !within(target, 'input, textarea, dialog'))
        this.#open(text);
    });
    rack.addEventListener('change', async () => {
      const tiles = rack.value.replace(/\s/g, '');
      rack.blur(); // so that the keys go to the board
      await this.#bookmark.setRack(tiles).finally(() => this.#showRack());
    });
  }

  #askForText() {
    const dialog = part(document, 'dialog', 'paste');
    const text = part(dialog, 'textarea', 'text');
    text.value = '';
    return askUntilAccepted(dialog, () => this.#open(text.value));
  }

  #edit() {
    this.#editor.open(this.#bookmark.frame.position, this.#bookmark.study.id);
    this.#show();
    scrollTo(0, 0);
  }

  async #copy() {
    const { lexicon } = this.#app.setup;
    const cgp = `${this.#bookmark.frame.position.cgp}${lexicon ? ` lex ${lexicon};` : ''}`;
    await navigator.clipboard.writeText(cgp).then(
      () => toast('The position is on the clipboard, as a line of CGP.'),
      () => toast('The browser would not let the page copy.', { tone: 'bad' }),
    );
  }

  async #playOn() {
    const { study, frame } = this.#bookmark;
    const gcg = await this.#bookmark.gcg();
    await this.#app.playOn({ gcg, like: study.id, seat: frame.position.mover });
  }

  /** @param {number} turns */
  #step(turns) {
    this.#bookmark.goTo(this.#bookmark.index + turns);
  }

  async #submit() {
    const trial = await this.#composer.verdict;
    if (trial) await this.#bookmark.play(trial.move);
  }

  /** @param {'moves' | 'review, yet to start'} panel */
  #turnTo(panel) {
    this.#panel = panel;
    this.#show();
  }

  #show() {
    const { study, index, frame, played } = this.#bookmark;
    const { position, turn } = frame;
    const names = namesIn(study);
    const isEditing = this.#editor.resume(study.id);
    this.#composer.isListening = !isEditing;
    this.#root.classList.toggle('editing', isEditing);
    part(this.#root, 'div', 'record').inert = isEditing;
    this.#composer.begin(position, position.mover, markedLast(turn));
    this.#preview.begin(position, isEditing ? undefined : played, this.#panel !== 'moves');
    this.#showPanel(isEditing ? null : { position, played, name: names[position.mover] });
    this.#showRack();
    this.#record.show();
    showScores(part(this.#root, 'div', 'scores'), names, position);
    showUnseen(part(this.#root, 'div', 'unseen'), this.#app, position);
    const { first, previous, next, last, save } = this.#buttons;
    first.disabled = previous.disabled = index === 0;
    next.disabled = last.disabled = !played;
    save.disabled = !study.isRecord && study.frames[0].position.over;
    this.#buttons['play-on'].disabled = position.over;
  }

  /** @param {import('./search.js').Subject | null} subject */
  #showPanel(subject) {
    const reviews = this.#panel !== 'moves';
    this.#buttons['show-moves'].ariaPressed = `${!reviews}`;
    this.#buttons['show-review'].ariaPressed = `${reviews}`;
    this.#root.classList.toggle('reviewing', reviews);
    this.#search.begin(reviews ? null : subject);
    this.#review.show(this.#bookmark.study, this.#bookmark.index);
    if (this.#panel === 'review, yet to start') this.#review.start();
    this.#panel = reviews ? 'review' : 'moves';
    this.#app.store.write('panel', this.#panel);
  }

  #showRack() {
    const { racks, mover, over } = this.#bookmark.frame.position;
    Object.assign(part(this.#root, 'input', 'rack-text'), {
      value: racks[mover].join(''),
      disabled: over,
    });
  }

  #showTrial() {
    const { status, hand, cursor, canSubmit } = this.#composer;
    if (hand.placed.length || cursor.at) {
      this.#search.clearChoice();
      this.#preview.end();
    }
    part(this.#root, 'div', 'trial').hidden = !status;
    this.#buttons.submit.disabled = !canSubmit;
    if (status) showStatus(part(this.#root, 'p', 'status'), status);
  }
}
