// The engine's list of moves. Rows stay in place as it changes, so they can be clicked meanwhile.
/** @import {Result} from '../protocol.js' */
import { make, signed } from '../dom.js';
import { withoutBrackets } from '../protocol.js';
import { moveLabel } from './panels.js';

/** @type {Record<string, string[]>} */
const HEADINGS = {
  gen: ['Move', 'Score', 'Keeps', 'Value'],
  sim: ['Move', 'Score', '', 'Win'],
  peg: ['Move', 'Score', '', 'Win'],
  endgame: ['Move', 'Score', 'From here', 'Final'],
};

const ERRORS_IN_95_PERCENT = 1.96;

/** @param {Result} result */
function interval({ values }) {
  const chance = Number(values.wp);
  if (values.wpmin) return { chance, low: Number(values.wpmin), high: Number(values.wpmax) };
  const margin = ERRORS_IN_95_PERCENT * Number(values.wpse ?? 0);
  return { chance, low: Math.max(0, chance - margin), high: Math.min(100, chance + margin) };
}

/**
 * Only a proof shows as 0% or 100%.
 * @param {Result} result
 */
function percentOf({ kind, values }) {
  if (values.exact === '1') return `${values.wp}%`;
  const shown = Math.min(99.9, Math.max(0.1, Number(values.wp))).toFixed(1);
  return `${kind === 'peg' ? '~' : ''}${shown}%`;
}

/**
 * The axis moves in steps of ten, so that the intervals can be seen to shrink.
 * @param {Result[]} results
 */
function axisFor(results) {
  const intervals = results.filter(({ values }) => values.wp).map(interval);
  const least = Math.min(90, 10 * Math.floor(Math.min(...intervals.map(({ low }) => low)) / 10));
  const most = 10 * Math.ceil(Math.max(...intervals.map(({ high }) => high)) / 10);
  return { least, most: Math.max(most, least + 10) };
}

/**
 * @param {Result} result
 * @param {{least: number, most: number}} axis
 */
function gauge(result, { least, most }) {
  const element = make('span', 'gauge');
  for (const [name, percent] of Object.entries(interval(result)))
    element.style.setProperty(`--${name}`, `${(100 * (percent - least)) / (most - least)}%`);
  return element;
}

/**
 * @param {Result} result
 * @param {Result[]} results
 * @param {string} score
 * @param {number} lead
 */
function cellsOf(result, results, score, lead) {
  const { kind, values } = result;
  if (kind === 'unranked') return [values.score, values.excuse];
  if (kind === 'gen') return [values.score, withoutBrackets(values.leave), values.eq];
  if (kind !== 'endgame') return [score, gauge(result, axisFor(results)), percentOf(result)];
  const [gain, doubt] = [Number(values.spread), values.exact === '1' ? '' : '~'];
  return [score, doubt + signed(gain), doubt + signed(lead + gain)];
}

/**
 * @typedef {object} Listener
 * @property {(move: string) => void} choose
 * @property {(move: string | undefined) => void} hover
 */

export class Candidates {
  #heading = make('div', 'candidate heading');
  #list = make('div', 'rows');
  #listener;

  /**
   * @param {HTMLElement} element
   * @param {Listener} [listener] Without one, the rows are not buttons.
   */
  constructor(element, listener) {
    this.#listener = listener;
    element.append(this.#heading, this.#list);
  }

  #addRow() {
    const listener = this.#listener;
    const row = this.#list.appendChild(make(listener ? 'button' : 'div', 'candidate'));
    if (!listener) return row;
    row.onclick = () => listener.choose(row.dataset.move ?? '');
    row.onpointerenter = (event) =>
      event.pointerType === 'mouse' && listener.hover(row.dataset.move);
    row.onpointerleave = () => listener.hover(undefined);
    return row;
  }

  /**
   * @param {Result[]} results
   * @param {{scores?: Map<string, string>, lead: number, chosen?: string, played?: string}} notes The lead is the mover's.
   */
  show(results, { scores, lead, chosen, played }) {
    /** @type {(string | Node)[]} */
    const headings = [...(HEADINGS[results[0]?.kind] ?? [])];
    if (results[0]?.values.wp) {
      const { least, most } = axisFor(results);
      headings[2] = make(
        'span',
        'axis',
        ...[least, most].map((end) => make('span', '', `${end}%`)),
      );
    }
    if (!scores && headings[1] === 'Score') headings[1] = '';
    this.#heading.replaceChildren(...headings.map((text) => make('span', '', text)));
    const rows = /** @type {HTMLElement[]} */ ([...this.#list.children]);
    for (const row of rows.slice(results.length)) row.remove();
    results.forEach((result, index) => {
      const [move] = result.moves;
      const row = rows[index] ?? this.#addRow();
      const label = moveLabel(move);
      const cells = cellsOf(result, results, scores?.get(move) ?? '', lead);
      row.classList.toggle('unranked', result.kind === 'unranked');
      row.classList.toggle('played', move === played);
      if (move === played) label.append(make('span', 'tag', 'played'));
      row.dataset.move = move;
      if (this.#listener) row.ariaPressed = `${move === chosen}`;
      row.replaceChildren(label, ...cells.map((cell) => make('span', '', cell)));
    });
  }
}
