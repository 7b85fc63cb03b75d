// Reading the engine's lines, and the protocol's notation. See protocol/README.md.
import { counted } from './dom.js';

/**
 * @typedef {object} Result One line of a list.
 * @property {string} kind gen, sim, peg, endgame or lexis; or unranked, from listing.js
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
  if (first === 'phony') return { square: second, word: third };
  const tiles = Number(second) ? counted(Number(second), 'tile') : second;
  if (first === 'ex') return { square: '', word: `Exchange ${tiles}` };
  return { square: first, word: second };
}

/** @param {string} move */
export function moveText(move) {
  const { square, word } = spellMove(move);
  return `${square} ${word}`.trim();
}

/** @param {string} move Without what a record says of its rack, or of a challenge. */
export const bareMove = (move) =>
  move
    .replace(/^phony\./, '')
    .split('.')
    .slice(0, 2)
    .join('.');

/**
 * The server checks it.
 * @param {string[][]} board
 * @param {string[]} racks The mover's first, as with the scores.
 * @param {string[]} scores
 * @param {string} rest
 */
export function writeCgp(board, racks, scores, rest) {
  const rows = board.map((row) =>
    row
      .map((tile) => tile || ' ')
      .join('')
      .replace(/ +/g, (gap) => `${gap.length}`),
  );
  return [rows.join('/'), racks.join('/'), scores.join('/'), rest].join(' ');
}
