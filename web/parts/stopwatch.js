// Times the turn in progress, for as long as the person can see the board.

export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set ms(ms) {
    this.#banked = ms;
    if (this.#since !== null) this.#since = performance.now();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked = this.ms;
    this.#since = isRunning ? performance.now() : null;
  }
}

/** @param {number} ms Left on a clock; negative in overtime. */
export function clockText(ms) {
  const seconds = Math.ceil(Math.abs(ms) / 1000);
  const [minutes, rest] = [Math.floor(seconds / 60), `${seconds % 60}`.padStart(2, '0')];
  return `${ms < 0 ? '−' : ''}${minutes}:${rest}`;
}
