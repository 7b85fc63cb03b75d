// What Analyse has open: a line of positions, a place in it, and the record that it came from.
/** @import {App, Frame, Opened} from '../types.js' */

/**
 * @typedef {object} StudyState
 * @property {Frame[]} frames
 * @property {number} index
 * @property {Opened & {file: string} | null} source The file is its bytes, in Base64.
 * @property {number | null} branch Where the line left the source, if it has.
 */

/** @param {Blob} blob */
async function toBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export class Study {
  #app;
  #onChange;
  /** @type {StudyState} */
  state;

  /**
   * @param {App} app
   * @param {() => void} onChange
   */
  constructor(app, onChange) {
    const frames = [{ position: app.setup.empty, turn: null }];
    this.#app = app;
    this.#onChange = onChange;
    this.state = app.store.read('study') ?? { frames, index: 0, source: null, branch: null };
  }

  get frame() {
    return this.state.frames[this.state.index];
  }

  get turns() {
    return this.state.frames.flatMap(({ turn }) => turn ?? []);
  }

  get names() {
    return [0, 1].map((seat) => this.state.source?.names?.[seat] ?? `Player ${seat + 1}`);
  }

  /** Whether the line is a whole record, just as it was opened. */
  get isRecord() {
    return Boolean(this.state.source?.names) && this.state.branch === null;
  }

  /** GCG has no way to start from anything but the start. */
  get fitsGcg() {
    const { board, scores, mover } = this.state.frames[0].position;
    return !board.flat().some(Boolean) && !scores.some(Boolean) && mover === 0;
  }

  /** @param {Partial<StudyState>} changes */
  #update(changes) {
    this.state = { ...this.state, ...changes };
    this.#app.store.write('study', this.state);
    this.#onChange();
  }

  /**
   * @param {Blob} blob A GCG or a CGP.
   * @param {boolean} atEnd
   */
  async open(blob, atEnd) {
    const file = await toBase64(blob);
    const opened = await this.#app.connection.request('open', { file });
    const { frames } = opened;
    const index = atEnd ? frames.length - 1 : 0;
    this.#update({ frames, index, source: { ...opened, file }, branch: null });
  }

  /** @param {Frame} frame A position with no history. */
  restart(frame) {
    this.#update({ frames: [frame], index: 0, source: null, branch: null });
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const index = Math.max(0, Math.min(wanted, this.state.frames.length - 1));
    if (index !== this.state.index) this.#update({ index });
  }

  /** @param {string} move */
  async play(move) {
    const { frames, index } = this.state;
    if (frames[index + 1]?.turn?.move === move) return this.goTo(index + 1);
    const { cgp, mover } = this.frame.position;
    const [, next] = await this.#app.connection.request('line', { cgp, mover, moves: [move] });
    this.#branch(index, [...frames.slice(0, index + 1), next]);
  }

  /** @param {string} cgp The present position with other racks. The moves after it are dropped. */
  async revise(cgp) {
    const { frames, index } = this.state;
    const { turn, position: before } = this.frame;
    const [{ position }] = await this.#app.connection.request('line', { cgp, mover: before.mover });
    this.#branch(index, [...frames.slice(0, index), { position, turn }]);
  }

  /**
   * @param {number} index
   * @param {Frame[]} frames
   */
  #branch(index, frames) {
    const branch = Math.min(index, this.state.branch ?? index);
    this.#update({ frames, index: frames.length - 1, branch });
  }

  returnToSource() {
    const { source, branch } = this.state;
    if (source) this.#update({ frames: source.frames, index: branch ?? 0, branch: null });
  }

  /** @param {number} length How many turns to write. */
  gcg(length) {
    const { cgp, mover } = this.state.frames[length].position;
    const turns = this.turns
      .slice(0, length)
      .map(({ seat, move, rack }) => ({ seat, move, rack: rack.join('') }));
    return this.#app.connection.request('record', { cgp, mover, turns, names: this.names });
  }

  /** A record that has not been changed is saved byte for byte, with its notes. */
  async file() {
    if (!this.isRecord) return this.gcg(this.turns.length);
    return Uint8Array.from(atob(this.state.source?.file ?? ''), (byte) => byte.charCodeAt(0));
  }
}
