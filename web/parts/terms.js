// The New game dialog: the opponent, the clock, the challenge rule and the word list.
/** @import {App} from '../types.js' */
import { make, part, prompt, sentence } from '../dom.js';

const MINUTE_MS = 60_000;

/** Roughly by strength. Any player that is not named here comes last. */
const LADDER = 'beginner casual club plodder greedy maven instinct champion'.split(' ');

/** @type {Record<string, string>} */
const RULES = {
  void: 'Only words in the list can be played, so there is nothing to challenge.',
  single: 'Any word can be played, and comes off if it is challenged and wrong.',
  five_point: 'A wrong word comes off if it is challenged. A right one gains 5 points.',
  ten_point: 'A wrong word comes off if it is challenged. A right one gains 10 points.',
  double:
    'A wrong word comes off if it is challenged. If it is right, the challenger loses a turn.',
  triple: 'Whoever is wrong about a challenged word loses the game.',
};

/** @param {App} app */
export function playersByStrength({ setup }) {
  const rung = (/** @type {string} */ name) => LADDER.indexOf(name) + 1 || Infinity;
  return setup.players.toSorted((a, b) => rung(a.name) - rung(b.name));
}

/**
 * Offers the terms that were chosen last.
 * @param {App} app
 * @param {number} [seat] The person's, in a game that has begun, and so has its word list.
 * @returns {Promise<object | null>} For the request; null if none were chosen.
 */
export async function chooseTerms(app, seat) {
  const { setup, store, usualData } = app;
  const dialog = part(document, 'dialog', 'new-game');
  const form = part(dialog, 'form', 'form');
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
  const choices = playersByStrength(app).map(({ name }) => {
    const input = Object.assign(make('input', ''), {
      type: 'radio',
      name: 'opponent',
      value: name,
    });
    return make('label', 'choice', input, name);
  });
  part(dialog, 'div', 'opponents').replaceChildren(...choices);
  field('lexicon').replaceChildren(...setup.lexicons.map((name) => new Option(name)));
  const last = { opponent: setup.players[0].name, ...store.read('terms') };
  for (const [name, value] of Object.entries(last)) field(name).value = value;
  field('lexicon').value ||= usualData.lexicon;
  for (const name of ['seat', 'lexicon'])
    field(name).parentElement?.toggleAttribute('hidden', seat !== undefined);

  const explain = () => {
    const { name, summary } =
      setup.players.find(({ name }) => name === field('opponent').value) ?? {};
    const overtime = field('clock').value ? ' Each minute over the time costs 10 points.' : '';
    part(dialog, 'p', 'summary').textContent = sentence(`${name} ${summary}.`);
    part(dialog, 'p', 'rule').textContent = RULES[field('challenge').value] + overtime;
  };
  form.onchange = explain;
  explain();
  if (!(await prompt(dialog))) return null;

  const chosen = Object.fromEntries(new FormData(form));
  const [minutes, increment = 0] = `${chosen.clock}`.split('+').map(Number);
  const players = [null, chosen.opponent];
  store.write('terms', chosen);
  return {
    players: (seat ?? Number(chosen.seat)) === 0 ? players : players.reverse(),
    clock: minutes ? { ms: minutes * MINUTE_MS, increment: increment * 1000 } : null,
    challenge: chosen.challenge,
    lexicon: chosen.lexicon,
  };
}
