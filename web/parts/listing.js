// Which of the engine's moves are listed, and in what order.
/** @import {Connection} from '../connection.js' */
/** @import {Result} from '../protocol.js' */
/** @import {Position, Turn} from '../types.js' */
import { bareMove, parseResult, withoutBrackets } from '../protocol.js';

/**
 * Why the engine has no figure for the move that was played.
 * @param {Turn} turn
 */
function excuseFor({ ruling, phonies, move }) {
  if (ruling === 'withdrawn') return 'challenged off';
  if (phonies?.length) return `${withoutBrackets(phonies[0])} is not in the word list`;
  return /^ex\.\d/.test(move) ? 'tiles not recorded' : 'not ranked';
}

/**
 * The best few by the figure that is shown, and always the move that was played.
 * @param {Result[]} results
 * @param {number} most
 * @param {Turn} [played]
 * @returns {Result[]}
 */
export function shortlist(results, most, played) {
  const ranked = results.toSorted((a, b) => Number(b.values.wp ?? 0) - Number(a.values.wp ?? 0));
  const listed = ranked.slice(0, most);
  if (!played) return listed;
  const move = bareMove(played.move);
  const own = ranked.find(({ moves }) => moves[0] === move) ?? {
    kind: 'unranked',
    moves: [move],
    values: { score: `${played.score}`, excuse: excuseFor(played) },
  };
  return listed.includes(own) ? listed : [...listed, own];
}

/**
 * The best moves by equity, then the one that was played if the engine will rank it.
 * @param {Connection} connection
 * @param {Position} position
 * @param {number} most
 * @param {Turn} [played]
 */
export async function listByEquity(connection, { cgp }, most, played) {
  /** @type {Result[]} */
  const results = [];
  /** @param {string} limit */
  const list = (limit) =>
    connection.ask([`position cgp ${cgp}`, `go gen ${limit}`], (line) => {
      const result = parseResult(line);
      const isNew = results.every(({ moves }) => moves[0] !== result?.moves[0]);
      if (result && isNew) results.push(result);
    });
  const best = list(`top ${most}`);
  // It refuses a phony, and an exchange of unknown tiles.
  const own = played && list(`searchmoves ${bareMove(played.move)}`).catch(() => {});
  await Promise.all([best, own]);
  return results;
}
