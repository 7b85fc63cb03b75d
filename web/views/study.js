// What Analyse has open: a stored game, one of its lines, and a place in that line.
/** @import {App, Study} from '../types.js' */
import { Refusal } from '../connection.js';
import { Desk } from '../parts/desk.js';
import { rescueStudy } from '../parts/released.js';
import { bareMove } from '../protocol.js';

const LARGEST_FILE = 500_000;
const PLACES_KEPT = 30;

/** @param {Study} study */
export const turnsOf = ({ frames }) => frames.flatMap(({ turn }) => turn ?? []);

/** @param {Study} study */
export const namesIn = ({ names }) => [0, 1].map((seat) => names?.[seat] ?? `Player ${seat + 1}`);

/** @param {Blob} blob */
async function toBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export class Bookmark {
  #app;
  #onChange;
  /** @type {{id: string, line: number, index: number}[]} In each game, the one on show first. */
  #places;
  /** @type {Desk<Study>} */
  desk;

  /**
   * @param {App} app
   * @param {() => void} onChange
   */
  constructor(app, onChange) {
    this.#app = app;
    this.#onChange = onChange;
    this.#places = app.store.read('places') ?? [];
    this.desk = new Desk(app, 'analyse', {
      fetch: (game) =>
        app.connection.request('study', {
          game,
          line: this.#placeIn(game).line,
        }),
      create: () => this.#import(app.usualData.start),
      rescue: () => rescueStudy(app),
      isBlank: ({ frames, stored, isRecord }) =>
        !isRecord && stored.changed === 1 && frames[0].position.cgp === app.usualData.start,
      show: (study) => this.#settle(study, this.#placeIn(study.id).index),
    });
  }

  get study() {
    return /** @type {Study} */ (this.desk.game);
  }

  get index() {
    return this.#placeIn(this.study.id).index;
  }

  get frame() {
    return this.study.frames[this.index];
  }

  /** The move that was made from here. */
  get played() {
    return this.study.frames[this.index + 1]?.turn ?? undefined;
  }

  /**
   * @param {Study} study
   * @param {number} index
   */
  #mark({ id, line, frames }, index) {
    const place = { id, line, index: Math.max(0, Math.min(index, frames.length - 1)) };
    const others = this.#places.filter((other) => other.id !== id);
    this.#places = [place, ...others].slice(0, PLACES_KEPT);
    this.#app.store.write('places', this.#places);
  }

  /** @param {string} id */
  #placeIn(id) {
    return this.#places.find((place) => place.id === id) ?? { line: 0, index: 0 };
  }

  /**
   * @param {Study} study
   * @param {number} index
   */
  #settle(study, index) {
    this.#mark(study, index);
    this.#onChange();
  }

  /**
   * @param {Blob | string} content
   * @param {string} [like] A stored game, whose word list it is to have.
   */
  async #import(content, like) {
    const blob = new Blob([content]);
    if (blob.size > LARGEST_FILE) {
      throw new Refusal(`it is over ${LARGEST_FILE / 1000} kB, far too large to be a game`);
    }
    const details = { file: await toBase64(blob), utf8: typeof content === 'string', like };
    return this.#app.connection.request('import', details);
  }

  /**
   * @param {Blob | string} content A GCG or a CGP.
   * @param {{like?: string, atEnd?: boolean}} options
   */
  open(content, { like, atEnd } = {}) {
    return this.desk.open(async () => {
      const study = await this.#import(content, like);
      this.#mark(study, atEnd ? Infinity : 0);
      return study;
    }, 'Opened.');
  }

  /** @param {number} index */
  goTo(index) {
    const before = this.index;
    this.#mark(this.study, index);
    if (this.index !== before) this.#onChange();
  }

  /** @param {number} line Shown from where it, or else the line that is left, parts from the game. */
  goToLine(line) {
    const { id, lines, line: present } = this.study;
    const { from = 0, move } = lines.find((entry) => entry.line === (line || present)) ?? {};
    return this.desk.open(async () => {
      const study = await this.#app.connection.request('study', { game: id, line });
      this.#mark(study, line && move ? from + 1 : from);
      return study;
    });
  }

  /**
   * @param {'vary' | 'note' | 'prune'} request
   * @param {object} details
   * @param {number} index Where to be afterwards.
   * @param {string} news Said if the change has replaced something.
   */
  async #change(request, details, index, news) {
    const { study: before, index: from } = this;
    await this.desk.change(request, { line: before.line, index: from, ...details }, (study) =>
      this.#mark(study, index),
    );
    if (this.study.stored.earlier[0]?.changed === before.stored.changed)
      this.desk.offerUndo(news, () => this.#mark(before, from));
  }

  /** @param {string} move */
  async play(move) {
    if (bareMove(this.played?.move ?? '') === move) this.goTo(this.index + 1);
    else if (!this.desk.isBusy) await this.#change('vary', { move }, this.index + 1, '');
  }

  /** @param {string} rack */
  setRack(rack) {
    return this.#change('vary', { rack }, this.index, 'The rack has been changed.');
  }

  /** @param {string} note On the move that was made from here. */
  setNote(note) {
    return this.#change('note', { note }, this.index, 'The note has been changed.');
  }

  deleteLine() {
    const { lines, line } = this.study;
    const from = lines.find((entry) => entry.line === line)?.from ?? 0;
    return this.#change('prune', {}, from, 'The variation has been deleted.');
  }

  /** The record of the game up to here. */
  async gcg() {
    const { id, line } = this.study;
    const details = { game: id, line, index: this.index };
    return (await this.#app.connection.request('export', details)).gcg;
  }

  /** The whole line. A record that has not been changed comes back byte for byte. */
  async file() {
    const { id, line } = this.study;
    const { file = '' } = await this.#app.connection.request('export', { game: id, line });
    return Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
  }
}
