// Building and finding elements. Text only ever enters the page as text nodes, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} root
 * @param {Tag} tag
 * @param {string} name Its data-part.
 */
export function part(root, tag, name) {
  const element = root.querySelector(`${tag}[data-part="${name}"]`);
  if (!element) throw new Error(`the page has no ${tag} named ${name}`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

const DOUBLE_TAP_MS = 400;

/** Not every browser counts a finger's taps as it does a mouse's clicks. */
function watchForRepeats() {
  let last = -Infinity;
  return (/** @type {MouseEvent} */ { detail, timeStamp }) => {
    const isSoon = timeStamp - last < DOUBLE_TAP_MS;
    last = timeStamp;
    return detail > 1 || (isSoon && isTouchScreen());
  };
}

export const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

/**
 * Connects buttons to what they do. A double click acts once, unless a button has data-repeats.
 * @template {string} Name
 * @param {ParentNode} root
 * @param {Record<Name, () => unknown>} actions By data-part.
 */
export function wire(root, actions) {
  const names = /** @type {Name[]} */ (Object.keys(actions));
  const buttons = /** @type {Record<Name, HTMLButtonElement>} */ ({});
  for (const name of names) {
    buttons[name] = part(root, 'button', name);
    const isRepeat = watchForRepeats();
    buttons[name].addEventListener('click', (click) => {
      if (!isRepeat(click) || 'repeats' in buttons[name].dataset) actions[name]();
    });
  }
  return buttons;
}

/**
 * The element of a kind that an event happened in.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const within = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * @param {string} subject A player's name.
 * @param {string} plain
 */
export const verb = (subject, plain) => (subject === 'You' ? plain : `${plain}s`);

/**
 * Shows a dialog.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value of the button that closed it; empty if it was cancelled.
 */
export function prompt(dialog) {
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }),
  );
}

/**
 * Shows a dialog until it is cancelled or its answer is accepted, with the reason for each refusal.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<void>} accept
 */
export async function askUntilAccepted(dialog, accept) {
  const problem = part(dialog, 'p', 'problem');
  problem.textContent = '';
  while (await prompt(dialog)) {
    const refusal = await accept().catch((error) => error);
    if (!refusal) return;
    problem.textContent = `${sentence(refusal.message)}.`;
  }
}

/** @param {BlobPart} gcg */
export function saveGame(gcg) {
  const link = make('a', '');
  link.href = URL.createObjectURL(new Blob([gcg], { type: 'application/octet-stream' }));
  link.download = 'jackdaw.gcg';
  link.click();
  URL.revokeObjectURL(link.href);
}
