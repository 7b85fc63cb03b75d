// The questions that interrupt a game: a blank's letter, and the tiles to exchange.
/** @import {App} from '../types.js' */
import { counted, make, part, prompt } from '../dom.js';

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
 * Each tile has a place in two rows, Keep and Put back, and a tap moves it to the other.
 * @param {App} app
 * @param {string[]} rack
 * @param {number} most
 * @returns {Promise<string>} The move; empty if none was chosen.
 */
export async function chooseExchange({ tiles }, rack, most) {
  const dialog = part(document, 'dialog', 'exchange');
  const confirm = part(dialog, 'button', 'confirm');
  const buttons = rack.map((tile) => tiles.button(tile));
  const rows = ['kept', 'returned'].map((name) => {
    const slots = rack.map(() => make('div', 'slot'));
    part(dialog, 'div', name).replaceChildren(...slots);
    return slots;
  });
  const isChosen = (/** @type {number} */ slot) => buttons[slot].parentNode === rows[1][slot];
  const chosen = () => rack.filter((_, slot) => isChosen(slot));
  /** @type {(slot: number, goes: boolean) => void} */
  const choose = (slot, goes) => {
    const hadFocus = document.activeElement === buttons[slot];
    rows[Number(goes)][slot].append(buttons[slot]);
    if (hadFocus) buttons[slot].focus();
    const { length } = chosen();
    confirm.disabled = length === 0 || length > most;
    confirm.textContent = length ? `Exchange ${counted(length, 'tile')}` : 'Exchange';
    part(dialog, 'p', 'problem').textContent =
      length > most ? `The bag has only ${counted(most, 'tile')} to give you.` : '';
  };
  buttons.forEach((button, slot) => {
    choose(slot, false);
    button.addEventListener('click', () => choose(slot, !isChosen(slot)));
  });
  part(dialog, 'button', 'all').onclick = () => rack.forEach((_, slot) => choose(slot, true));
  dialog.onkeydown = ({ key }) => {
    const typed = tiles.letter(key)?.tile ?? key;
    const slot = rack.findIndex((tile, index) => tile === typed && !isChosen(index));
    if (slot < 0) return;
    choose(slot, true);
    confirm.focus();
  };
  return (await prompt(dialog)) && `ex.${chosen().join('')}`;
}
