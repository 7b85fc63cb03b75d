// The panels beside a board: scores, moves and unseen tiles.
/** @import {App, Position, Sheet, Turn} from '../types.js' */
import { make, signed } from '../dom.js';
import { spellMove, withoutBrackets } from '../protocol.js';
import { BLANK } from './tiles.js';

/** @param {Sheet} sheet */
export function namesAt({ players }) {
  const isMirror = players[0] === players[1];
  return players.map((name, seat) => (isMirror ? `${name} ${seat + 1}` : (name ?? 'You')));
}

/** @param {Sheet} sheet Of a game that is over. */
export function outcome(sheet) {
  const { scores = [], winner = null } = sheet.result ?? {};
  if (winner === null) return `A tie at ${scores[0]}.`;
  const verb = sheet.players[winner] ? 'wins' : 'win';
  return `${namesAt(sheet)[winner]} ${verb}, ${scores[winner]} to ${scores[1 - winner]}.`;
}

/**
 * @param {HTMLElement} element
 * @param {string[]} names
 * @param {Position} position
 * @param {number[]} scores
 */
export function showScores(element, names, position, scores = position.scores) {
  const seats = names.map((name, seat) => {
    const isOnTurn = seat === position.mover && !position.over;
    return make(
      'div',
      `seat seat-${seat} ${isOnTurn ? 'on-turn' : ''}`,
      make('span', 'name', name),
      make('strong', 'score', `${scores[seat]}`),
    );
  });
  const bag = make(
    'div',
    'bag',
    make('strong', '', `${position.bag}`),
    make('span', '', 'in the bag'),
  );
  element.replaceChildren(seats[0], bag, seats[1]);
}

/** @param {string} move */
export function moveLabel(move) {
  const { square, word } = spellMove(move);
  return make(
    'span',
    'move',
    make('span', 'where', square),
    make('span', square ? 'word' : 'aside', word),
  );
}

/**
 * @param {Turn} turn
 * @param {(() => void) | undefined} choose
 */
function turnRow({ seat, move, score, total, note, thinking }, choose) {
  const row = make(
    choose ? 'button' : 'div',
    `turn seat-${seat}`,
    moveLabel(move),
    make('span', 'points', signed(score)),
    make('span', 'total', `${total}`),
  );
  const remark = note ?? thinking?.notes.join('\n');
  if (remark) row.append(make('span', 'remark', remark));
  if (choose) row.addEventListener('click', choose);
  return row;
}

/**
 * @param {HTMLElement} list
 * @param {Turn[]} turns
 * @param {object} options
 * @param {number} [options.current] The turn to mark and keep in sight.
 * @param {(index: number) => void} [options.choose]
 * @param {Sheet['result']} [options.result]
 */
export function showMoves(list, turns, { current, choose, result }) {
  const hadFocus = list.contains(document.activeElement);
  const rows = turns.map((turn, index) => turnRow(turn, choose && (() => choose(index))));
  result?.adjustments.forEach((score, seat) => {
    if (!score) return;
    const row = turnRow(
      { seat, score, total: result.scores[seat], move: 'pass', rack: [], placed: [] },
      undefined,
    );
    row.querySelector('.aside')?.replaceChildren('Tiles left');
    rows.push(row);
  });
  list.replaceChildren(...rows.map((row) => make('li', '', row)));
  const row = current === undefined ? undefined : rows[current];
  if (row) row.ariaCurrent = 'step';
  if (hadFocus) row?.focus({ preventScroll: true });
  // Not scrollIntoView(), which on a phone would take the board out of sight.
  const shown = row ?? rows.at(-1);
  if (shown) list.scrollTop = shown.offsetTop + shown.offsetHeight / 2 - list.clientHeight / 2;
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 * @param {Position} position
 */
export function showUnseen(element, { setup, tiles }, { unseen }) {
  const kinds = [...setup.letters.map(({ tile }) => tile), BLANK].map((kind) => {
    const count = unseen.filter((tile) => tile === kind).length;
    const label = make('b', '', withoutBrackets(kind));
    return make('li', count ? '' : 'gone', label, make('span', '', `${count}`));
  });
  const letters = unseen.filter((tile) => tile !== BLANK);
  const vowels = letters.filter((tile) => tiles.letter(tile)?.vowel).length;
  const summary = `${unseen.length} tiles, ${vowels} ${vowels === 1 ? 'vowel' : 'vowels'}`;
  element.replaceChildren(
    make('header', '', make('h2', '', 'Unseen'), make('span', 'aside', summary)),
    make('ul', 'unseen', ...kinds),
  );
}

/**
 * @param {HTMLElement} element
 * @param {{text: string, tone: string}} status
 */
export function showStatus(element, { text, tone }) {
  element.className = `status ${tone}`;
  if (element.textContent !== text) element.textContent = text;
}
