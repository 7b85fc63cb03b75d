// The little that the browser remembers: which games were on show, and input that is not finished.
// Each tab has its own, and a new tab starts from what was last stored.
/** @import {Setup} from './types.js' */

const VERSION = 1;

export class Store {
  #prefix;

  /** @param {Setup} setup A position means nothing on another board or with other tiles. */
  constructor({ lexicon, squares, empty }) {
    this.#prefix = `jackdaw/${VERSION}/${lexicon}/${squares.length}/${empty.unseen.length}/`;
  }

  /**
   * @param {string} name
   * @returns {any} Null if there is none.
   */
  read(name) {
    const key = this.#prefix + name;
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? 'null');
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    try {
      for (const storage of [sessionStorage, localStorage])
        storage.setItem(this.#prefix + name, JSON.stringify(value));
    } catch {
      // Storage is full or turned off. All but reloading still works.
    }
  }
}
