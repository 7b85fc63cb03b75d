// The questions that interrupt a game: a blank's letter, tiles to exchange, the next opponent.
/** @import {App} from '../types.js' */
import { make, part, prompt, sentence } from '../dom.js';

/**
 * @param {App} app
 * @returns {Promise<string>} The played blank; empty if none was chosen.
 */
export function chooseBlank({ setup, tiles }) {
  const dialog = part(document, 'dialog', 'blank');
  const buttons = setup.letters.map(({ blank }) => {
    const button = tiles.button(blank);
    button.addEventListener('click', () => dialog.close(blank));
    return button;
  });
  part(dialog, 'div', 'letters').replaceChildren(...buttons);
  dialog.onkeydown = (event) => {
    const letter = tiles.letter(event.key);
    if (!letter) return;
    event.preventDefault();
    dialog.close(letter.blank);
  };
  return prompt(dialog);
}

/**
 * @param {App} app
 * @param {string[]} rack
 * @param {number} most
 * @returns {Promise<string>} The move; empty if none was chosen.
 */
export async function chooseExchange({ tiles }, rack, most) {
  const dialog = part(document, 'dialog', 'exchange');
  const confirm = part(dialog, 'button', 'confirm');
  const buttons = rack.map((tile) => tiles.button(tile));
  const isChosen = (/** @type {number} */ slot) => buttons[slot].ariaPressed === 'true';
  const chosen = () => rack.filter((_, slot) => isChosen(slot));
  /** @type {(slot: number, on: boolean) => void} */
  const choose = (slot, on) => {
    buttons[slot].ariaPressed = `${on}`;
    confirm.disabled = chosen().length === 0 || chosen().length > most;
  };
  buttons.forEach((button, slot) => {
    choose(slot, false);
    button.addEventListener('click', () => choose(slot, !isChosen(slot)));
  });
  dialog.onkeydown = ({ key }) => {
    const typed = tiles.letter(key)?.tile ?? key;
    const slot = rack.findIndex((tile, index) => tile === typed && !isChosen(index));
    if (slot < 0) return;
    choose(slot, true);
    confirm.focus();
  };
  part(dialog, 'div', 'letters').replaceChildren(...buttons);
  return (await prompt(dialog)) && `ex.${chosen().join('')}`;
}

/**
 * @param {App} app
 * @param {{opponent: string, seat?: number, replaces: boolean}} offer A seat that is given is fixed.
 * @returns {Promise<(string | null)[] | null>} The players by seat; null if none were chosen.
 */
export async function choosePlayers({ setup }, { opponent, seat, replaces }) {
  const dialog = part(document, 'dialog', 'new-game');
  const choices = setup.players.map(({ name, summary }) => {
    const input = make('input', '');
    Object.assign(input, { type: 'radio', name: 'opponent', value: name });
    input.checked = input.autofocus = name === opponent;
    return make('label', 'choice', input, make('b', '', name), make('span', '', sentence(summary)));
  });
  part(dialog, 'div', 'opponents').replaceChildren(...choices);
  part(dialog, 'fieldset', 'first').hidden = seat !== undefined;
  part(dialog, 'p', 'replaces').hidden = !replaces;
  if (!(await prompt(dialog))) return null;
  const form = new FormData(part(dialog, 'form', 'form'));
  const players = [null, `${form.get('opponent')}`];
  return (seat ?? Number(form.get('seat'))) === 0 ? players : players.reverse();
}
