// Analyse: steps through a game or sets up a position, and shows what the engine makes of it.
/** @import {App, Turn} from '../types.js' */
import { Refusal } from '../connection.js';
import { make, part, prompt, saveGame, sentence, toast, wire, within } from '../dom.js';
import { Board, marked } from '../parts/board.js';
import { Composer } from '../parts/composer.js';
import { showMoves, showScores, showStatus, showUnseen } from '../parts/panels.js';
import { changedCgp } from '../protocol.js';
import { Editor } from './editor.js';
import { Search } from './search.js';
import { Study } from './study.js';

const LARGEST_FILE = 500_000;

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
  #board;
  #study;
  #composer;
  #editor;
  #search;
  #buttons;

  /**
   * @param {App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    this.#app = app;
    this.#root = root;
    this.#board = new Board(app, part(root, 'div', 'board'));
    this.#study = new Study(app, () => this.#show());
    this.#composer = new Composer(app, this.#board, part(root, 'div', 'rack'), {
      changed: () => this.#showTrial(),
      submit: () => this.#submit(),
    });
    this.#editor = new Editor(app, this.#board, part(root, 'form', 'editor'), (frame) =>
      frame ? this.#study.restart(frame) : this.#show(),
    );
    this.#search = new Search(app, part(root, 'div', 'search'), {
      preview: (turns) => this.#preview(turns),
      play: (move) => this.#study.play(move),
    });
    this.#buttons = wire(root, {
      open: () => part(root, 'input', 'file').click(),
      paste: () => this.#askForText(),
      edit: () => this.#edit(),
      copy: () => this.#copy(),
      save: async () => saveGame(await this.#study.file()),
      first: () => this.#step(-Infinity),
      previous: () => this.#step(-1),
      next: () => this.#step(1),
      last: () => this.#step(Infinity),
      submit: () => this.#submit(),
      return: () => this.#study.returnToSource(),
      'play-on': () => this.#playOn(),
    });
    this.#takeInput();
  }

  enter() {
    if (!this.#editor.isOpen) this.#show();
  }

  leave() {
    this.#search.stop();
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
   * @param {Blob} file
   * @param {boolean} atEnd
   */
  async open(file, atEnd = false) {
    if (file.size > LARGEST_FILE) throw new Refusal('that file is too large to be a game');
    await this.#study.open(file, atEnd);
  }

  /** A game or a position can be chosen, dropped or pasted, and the rack can be typed. */
  #takeInput() {
    const chooser = part(this.#root, 'input', 'file');
    const rack = part(this.#root, 'input', 'rack-text');
    chooser.addEventListener('change', () => {
      const [file] = chooser.files ?? [];
      if (file) this.open(file).finally(() => (chooser.value = ''));
    });
    this.#root.addEventListener('dragover', (event) => event.preventDefault());
    this.#root.addEventListener('drop', (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      event.preventDefault();
      if (file) this.open(file);
    });
    addEventListener('paste', ({ target, clipboardData }) => {
      const text = clipboardData?.getData('text');
      if (text && !this.#root.hidden && !within(target, 'input, textarea'))
        this.open(new Blob([text]));
    });
    rack.addEventListener('change', () => this.#setRack(rack.value.replace(/\s/g, '')));
  }

  /** The dialog comes back with the text still in it for as long as that is refused. */
  async #askForText() {
    const dialog = part(document, 'dialog', 'paste');
    const text = part(dialog, 'textarea', 'text');
    const problem = part(dialog, 'p', 'problem');
    problem.textContent = text.value = '';
    while (await prompt(dialog)) {
      const refusal = await this.open(new Blob([text.value])).catch((error) => error);
      if (!refusal) return;
      problem.textContent = `${sentence(refusal.message)}.`;
    }
  }

  /** @param {string} tiles */
  #setRack(tiles) {
    const { position } = this.#study.frame;
    const racks = position.racks.map((rack) => (position.bag ? rack.join('') : ''));
    racks[position.mover] = tiles;
    return this.#study.revise(changedCgp(position, { racks }));
  }

  /** @param {boolean} isEditing */
  #setEditing(isEditing) {
    this.#composer.isListening = !isEditing;
    this.#root.classList.toggle('editing', isEditing);
    part(this.#root, 'form', 'editor').hidden = !isEditing;
    part(this.#root, 'div', 'record').inert = isEditing;
  }

  #edit() {
    this.#search.begin(null);
    this.#setEditing(true);
    this.#editor.open(this.#study.frame.position);
  }

  async #copy() {
    const cgp = `${this.#study.frame.position.cgp} lex ${this.#app.setup.lexicon};`;
    await navigator.clipboard.writeText(cgp).then(
      () => toast('The CGP is on the clipboard.', 'good'),
      () => toast('The browser would not let the page copy.', 'bad'),
    );
  }

  async #playOn() {
    const gcg = await this.#study.gcg(this.#study.state.index);
    await this.#app.playOn(gcg, this.#study.frame.position.mover);
  }

  /** @param {number} turns */
  #step(turns) {
    this.#study.goTo(this.#study.state.index + turns);
  }

  async #submit() {
    const trial = await this.#composer.verdict;
    if (trial) await this.#study.play(trial.move);
  }

  /** @param {Turn[]} turns */
  #preview(turns) {
    const { board, mover } = this.#study.frame.position;
    const last = turns.at(-1);
    const end = last?.placed.at(-1);
    if (!last) return this.#composer.draw();
    this.#board.show({
      board,
      marks: turns.flatMap(({ placed, seat }) =>
        marked(placed, seat === mover ? 'preview' : 'reply'),
      ),
      badge: end && { ...end, text: `${last.score}`, tone: '' },
    });
  }

  #show() {
    this.#setEditing(false);
    if (this.#root.hidden) return;
    const study = this.#study;
    const { position, turn } = study.frame;
    const { index } = study.state;
    const totals =
      study.isRecord && index === study.turns.length ? study.state.source?.totals : undefined;
    this.#search.begin(position, study.turns[index]?.move);
    this.#composer.begin(position, position.mover, marked(turn?.placed ?? [], 'last'));
    part(this.#root, 'input', 'rack-text').value = position.racks[position.mover].join('');
    showScores(part(this.#root, 'div', 'scores'), study.names, position, totals);
    showUnseen(part(this.#root, 'div', 'unseen'), this.#app, position);
    this.#showRecord();
    showMoves(part(this.#root, 'ol', 'moves'), study.turns, {
      current: index,
      choose: (chosen) => study.goTo(chosen),
    });
  }

  #showRecord() {
    const { state, turns, fitsGcg, frame } = this.#study;
    const { first, previous, next, last, save } = this.#buttons;
    const warnings = state.source?.warnings.map((text) => make('li', '', text)) ?? [];
    first.disabled = previous.disabled = state.index === 0;
    next.disabled = last.disabled = state.index === turns.length;
    save.disabled = !fitsGcg;
    this.#buttons['play-on'].disabled = !fitsGcg || frame.position.over;
    this.#buttons.return.hidden = state.branch === null || !state.source?.names;
    part(this.#root, 'h2', 'title').textContent = state.source?.title || 'Moves';
    part(this.#root, 'ul', 'warnings').replaceChildren(...warnings);
  }

  #showTrial() {
    const { status, hand, cursor } = this.#composer;
    if (hand.placed.length || cursor.at) this.#search.clearChoice();
    part(this.#root, 'div', 'trial').hidden = !status;
    this.#buttons.submit.disabled = status?.tone === 'unsure';
    if (status) showStatus(part(this.#root, 'p', 'status'), status);
  }
}
