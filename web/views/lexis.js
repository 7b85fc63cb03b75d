// Lexis: the best single words from some letters, on a row of premium squares.
/** @import {App} from '../types.js' */
import { make, part, sentence, wire } from '../dom.js';
import { premiumName } from '../parts/board.js';
import { showStatus } from '../parts/panels.js';
import { BLANK } from '../parts/tiles.js';
import { parseResult, splitTiles, withoutBrackets } from '../protocol.js';

/** @typedef {Record<string, string>} Word The keys of an `info lexis` line. */

/** The protocol's sign for each premium, in the order in which a click goes through them. */
const SIGNS = new Map([
  ['', '1'],
  ['2L', '2'],
  ['3L', '3'],
  ['2W', '@'],
  ['3W', '#'],
]);
const FEWEST_SQUARES = 7;
const MOST_SQUARES = 15;
const WORDS_SHOWN = 12;

export class Lexis {
  #app;
  #root;
  #letters;
  #bonus;
  #buttons;
  /** @type {string[]} */
  #premiums;
  /** @type {Word[]} */
  #words = [];
  #round = 0;

  /**
   * @param {App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    const plain = () => Array(FEWEST_SQUARES).fill('');
    const { letters = '', premiums = plain(), bonus = true } = app.store.read('lexis') ?? {};
    this.#app = app;
    this.#root = root;
    this.#premiums = premiums;
    this.#letters = Object.assign(part(root, 'input', 'letters'), { value: letters });
    this.#bonus = Object.assign(part(root, 'input', 'bonus'), { checked: bonus });
    root.addEventListener('input', () => this.#solve());
    this.#buttons = wire(root, {
      shorter: () => this.#solve(this.#premiums.slice(0, -1)),
      longer: () => this.#solve([...this.#premiums, '']),
      clear: () => {
        this.#letters.value = '';
        this.#letters.focus();
        this.#solve(plain());
      },
    });
  }

  async enter() {
    await this.#app.use();
    this.#letters.focus();
    return this.#solve();
  }

  /** @param {string[]} premiums */
  async #solve(premiums = this.#premiums) {
    const round = ++this.#round;
    const letters = this.#letters.value.replace(/\s/g, '');
    const bonus = this.#bonus.checked;
    const squares = premiums.map((premium) => SIGNS.get(premium)).join('');
    const command = `lexis ${letters} ${squares} top ${WORDS_SHOWN}${bonus ? '' : ' nobonus'}`;
    /** @type {Word[]} */
    const words = [];
    const hear = (/** @type {string} */ line) => {
      const result = parseResult(line);
      if (result) words.push(result.values);
    };
    this.#premiums = premiums;
    this.#app.store.write('lexis', { letters, premiums, bonus });
    const refusal = await this.#app.connection
      .ask(letters ? [command] : [], hear)
      .catch((error) => error);
    if (round !== this.#round) return;
    this.#words = words;
    this.#showWords();
    this.#choose(0);
    if (refusal) this.#say(`${sentence(refusal.message)}.`, 'bad');
    else if (!letters)
      this.#say('Type your letters, and click a square to change its premium.', '');
    else if (!words.length) this.#say('These letters make no word.', 'unsure');
  }

  /**
   * @param {string} text
   * @param {string} tone
   */
  #say(text, tone) {
    showStatus(part(this.#root, 'p', 'status'), { text, tone });
  }

  #showWords() {
    const rows = this.#words.map(({ word, score }, index) => {
      const row = make(
        'button',
        'found',
        make('span', 'word', withoutBrackets(word)),
        make('span', 'points', score),
      );
      row.style.setProperty('--share', `${(100 * Number(score)) / Number(this.#words[0].score)}%`);
      row.addEventListener('click', () => this.#choose(index));
      return make('li', '', row);
    });
    part(this.#root, 'ol', 'words').replaceChildren(...rows);
    this.#buttons.shorter.disabled = this.#premiums.length === FEWEST_SQUARES;
    this.#buttons.longer.disabled = this.#premiums.length === MOST_SQUARES;
  }

  /** @param {number} index Of the word to lay on the squares. */
  #choose(index) {
    const { word = '', score, order } = this.#words[index] ?? {};
    this.#root
      .querySelectorAll('.found')
      .forEach((row, at) => (row.ariaPressed = `${at === index}`));
    this.#showSquares(splitTiles(word));
    this.#showOrder(order?.split(',').map(Number) ?? []);
    if (word) this.#say(`${withoutBrackets(word)} scores ${score}.`, 'good');
  }

  /** @param {string[]} word */
  #showSquares(word) {
    const strip = part(this.#root, 'div', 'squares');
    while (strip.children.length > this.#premiums.length) strip.lastElementChild?.remove();
    this.#premiums.forEach((premium, index) => {
      const square = /** @type {HTMLElement} */ (strip.children[index] ?? this.#addSquare(strip));
      square.dataset.premium = premium;
      square.ariaLabel = `Square ${index + 1}, ${premiumName(premium) || 'plain'}`;
      square.replaceChildren(...(word[index] ? [this.#app.tiles.draw(word[index])] : []));
    });
  }

  /** @param {HTMLElement} strip */
  #addSquare(strip) {
    const index = strip.children.length;
    const cycle = [...SIGNS.keys()];
    const square = make('button', 'premium-square');
    square.addEventListener('click', () => {
      this.#premiums[index] = cycle[(cycle.indexOf(this.#premiums[index]) + 1) % cycle.length];
      this.#solve();
    });
    return strip.appendChild(square);
  }

  /** @param {number[]} order For each letter of the word, which tile shows it. */
  #showOrder(order) {
    const { tiles } = this.#app;
    const typed = order.length ? splitTiles(this.#letters.value.replace(/\s/g, '')) : [];
    const slots = typed.map((text, index) => {
      const place = order.indexOf(index) + 1;
      const tile = tiles.draw(tiles.letter(text)?.tile ?? BLANK, place ? '' : 'later');
      return make('div', 'slot', tile, ...(place ? [make('span', 'badge', `${place}`)] : []));
    });
    part(this.#root, 'div', 'order').replaceChildren(...slots);
  }
}
