// Reading the engine's lines, and the protocol's notation. See protocol/README.md.
/** @import {Position} from './types.js' */

/**
 * @typedef {object} Result One line of a list.
 * @property {string} kind gen, sim, peg, endgame or lexis
 * @property {string[]} moves The move, or in an endgame the whole line.
 * @property {Record<string, string>} values By key.
 */

/**
 * @param {string} line
 * @returns {Result | null}
 */
export function parseResult(line) {
  const match = /^info (gen|sim|peg|endgame|lexis) (.*?)(?: pv (.*))?$/.exec(line);
  if (!match) return null;
  const [, kind, pairs, variation] = match;
  const plain = pairs.replace('score spread', 'spread').replace(/ [wdl]:\S*/g, '');
  const values = Object.fromEntries(
    [...plain.matchAll(/(\S+) (\S+)/g)].map(([, key, value]) => [key, value]),
  );
  return { kind, values, moves: variation?.split(' ') ?? [values.move] };
}

/** @param {string} text Tiles, one after another. */
export const splitTiles = (text) => text.match(/\[[^\]]*\]|./gu) ?? [];

/** @param {string} text */
export const withoutBrackets = (text) => text.replace(/[[\]]/g, '');

/**
 * A move as people write it.
 * @param {string} move
 * @returns {{square: string, word: string}}
 */
export function spellMove(move) {
  const [first, second, third] = withoutBrackets(move).split('.');
  if (first === 'pass') return { square: '', word: 'Pass' };
  if (first === 'ex') return { square: '', word: `Exchange ${second}` };
  if (first === 'phony') return { square: second, word: `${third}, withdrawn` };
  return { square: first, word: second };
}

/** @param {string} move */
export function moveText(move) {
  const { square, word } = spellMove(move);
  return `${square} ${word}`.trim();
}

/**
 * The CGP of a position that has been changed. The server checks it.
 * @param {Position} position
 * @param {{board?: string[][], racks?: string[], scores?: (string | number)[]}} changes
 */
export function changedCgp(position, changes) {
  const { board = position.board, scores = position.scores } = changes;
  const racks = changes.racks ?? position.racks.map((rack) => rack.join(''));
  const rows = board.map((row) =>
    row
      .map((tile) => tile || ' ')
      .join('')
      .replace(/ +/g, (gap) => `${gap.length}`),
  );
  const moverFirst = (/** @type {unknown[]} */ pair) =>
    `${pair[position.mover]}/${pair[1 - position.mover]}`;
  const rest = position.cgp.split(' ').slice(3);
  return [rows.join('/'), moverFirst(racks), moverFirst(scores), ...rest].join(' ');
}
