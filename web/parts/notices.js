// What the page says of its own accord: news, with a way back, and trouble that lasts.
import { make, part, sentence } from '../dom.js';

/** @type {(() => unknown) | undefined} */
let lastUndo;

/** Undoes what the last message offered to, even if that has faded. */
export function undoLast() {
  const undo = lastUndo;
  forgetNotices();
  return undo?.();
}

/**
 * Shows a message for a while.
 * @param {string} message
 * @param {{tone?: 'bad', undo?: () => unknown}} options
 */
export function toast(message, { tone, undo } = {}) {
  const note = make('p', `toast ${tone ?? ''}`, make('span', '', message));
  if (undo) {
    lastUndo = undo;
    note.appendChild(make('button', '', 'Undo')).addEventListener('click', undoLast);
  }
  note.addEventListener('animationend', () => note.remove());
  part(document, 'div', 'toasts').replaceChildren(note);
}

export function forgetNotices() {
  lastUndo = undefined;
  part(document, 'div', 'toasts').replaceChildren();
}

/** @param {string | null} trouble Why the game on show is not on disk. */
export function showTrouble(trouble) {
  part(document, 'div', 'trouble').hidden = !trouble;
  part(document, 'span', 'cause').textContent = trouble && `${sentence(trouble)}.`;
}
