// The panels beside a board: scores, moves and unseen tiles.
/** @import {App, Ending, Position, Sheet, Standing, Turn} from '../types.js' */
import { counted, make, signed, verb } from '../dom.js';
import { spellMove, withoutBrackets } from '../protocol.js';
import { clockText } from './stopwatch.js';
import { BLANK } from './tiles.js';

/** @param {Sheet} sheet */
export function namesAt({ players }) {
  const isMirror = players[0] === players[1];
  return players.map((name, seat) => (isMirror ? `${name} ${seat + 1}` : (name ?? 'You')));
}

/** @param {Sheet} sheet Of a game that is over. */
export function outcome(sheet) {
  const { scores = [], winner = null, byChallenge } = sheet.result ?? {};
  if (winner === null) return `A tie at ${scores[0]}.`;
  const name = namesAt(sheet)[winner];
  const how = byChallenge ? ' by the challenge' : `, ${scores[winner]} to ${scores[1 - winner]}`;
  return `${name} ${verb(name, 'win')}${how}.`;
}

/**
 * @param {HTMLElement} element
 * @param {string[]} names
 * @param {Standing & {over?: boolean}} position
 */
export function showScores(element, names, position) {
  const seats = names.map((name, seat) => {
    const isOnTurn = seat === position.mover && !position.over;
    return make(
      'div',
      `seat seat-${seat} ${isOnTurn ? 'on-turn' : ''}`,
      make('span', 'name', name),
      make('span', 'clock'),
      make('strong', 'score', `${position.scores[seat]}`),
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

/**
 * @param {HTMLElement} element That of the scores.
 * @param {number[]} left Milliseconds, by seat.
 */
export function showClocks(element, left) {
  element.querySelectorAll('.clock').forEach((clock, seat) => {
    clock.textContent = clockText(left[seat]);
    clock.classList.toggle('over', left[seat] < 0);
  });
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

const RULINGS = {
  withdrawn: 'Challenged off.',
  upheld: 'Challenged, and it stayed.',
  'cost a turn': 'Challenged, and it stayed. The challenger lost a turn.',
};
const ENDINGS = { tiles: 'Tiles left', overtime: 'Overtime' };
const MARKS = { mistake: '?', blunder: '??' };

/**
 * @param {Turn | Ending} entry
 * @param {HTMLElement} label
 * @param {(string | undefined)[]} remarks
 * @param {(() => void) | undefined} choose
 */
function rowOf({ seat, score, total }, label, remarks, choose) {
  const points = [make('span', 'points', signed(score)), make('span', 'total', `${total}`)];
  const row = make(choose ? 'button' : 'div', `turn seat-${seat}`, label, ...points);
  const remark = remarks.filter(Boolean).join('\n');
  if (remark) row.append(make('span', 'remark', remark));
  if (choose) row.addEventListener('click', choose);
  return row;
}

/**
 * @param {Turn} turn
 * @param {(() => void) | undefined} choose
 */
function turnRow(turn, choose) {
  const { move, ruling, note, remarks, thinking, review } = turn;
  const label = moveLabel(move);
  const severity = review?.grade?.severity;
  label.classList.toggle('withdrawn', ruling === 'withdrawn');
  if (severity)
    label.appendChild(make('span', `mark ${severity}`, MARKS[severity])).title = `A ${severity}`;
  return rowOf(
    turn,
    label,
    [ruling && RULINGS[ruling], note, remarks, ...(thinking?.notes ?? [])],
    choose,
  );
}

/**
 * @param {HTMLElement} list
 * @param {Turn[]} turns
 * @param {object} options
 * @param {number} [options.current] The row to mark and keep in sight.
 * @param {(index: number) => void} [options.choose] An ending comes just after the last turn.
 * @param {Ending[]} [options.endings]
 */
export function showMoves(list, turns, { current, choose, endings = [] }) {
  const hadFocus = list.contains(document.activeElement);
  const rows = turns.map((turn, index) => turnRow(turn, choose && (() => choose(index))));
  for (const ending of endings) {
    const label = make(
      'span',
      'move',
      make('span', 'where'),
      make('span', 'aside', ENDINGS[ending.cause]),
    );
    rows.push(rowOf(ending, label, [ending.note], choose && (() => choose(turns.length))));
  }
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
  const summary = `${counted(unseen.length, 'tile')}, ${counted(vowels, 'vowel')}`;
  element.replaceChildren(
    make('header', '', make('h2', '', 'Unseen tiles'), make('span', 'aside', summary)),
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
