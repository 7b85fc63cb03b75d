// Tapping and dragging, with a mouse, a finger or a pen alike. Taps are read from the pointer, and
// not from clicks: a browser sends none if the finger rolls, or if the tile under it is redrawn.
import { within } from '../dom.js';

const HOMES = '.square, .slot';
const SLACK = 6; // pixels that a tap may wander
const FINGER_SLACK = 14;

/**
 * @typedef {object} Listener Each element is a square, or a slot of a rack.
 * @property {(home: Element) => unknown} tap
 * @property {(home: Element, target: Element | null) => unknown} [drop]
 */

/**
 * @param {PointerEvent} press
 * @param {HTMLElement} home
 * @param {Listener} listener
 */
function follow(press, home, { tap, drop }) {
  const slack = press.pointerType === 'mouse' ? SLACK : FINGER_SLACK;
  const tile = drop && home.querySelector('.tile.movable');
  const ghost = /** @type {HTMLElement | undefined} */ (tile?.cloneNode(true));
  const listening = new AbortController();
  /** @type {Element | null | undefined} */
  let hovered;

  /** @param {PointerEvent} event */
  const hasLeft = ({ clientX, clientY }) =>
    Math.hypot(clientX - press.clientX, clientY - press.clientY) >= slack;

  /** @param {PointerEvent} event */
  const move = (event) => {
    const { clientX: x, clientY: y, pointerId } = event;
    if (!ghost || pointerId !== press.pointerId || !(ghost.isConnected || hasLeft(event))) return;
    ghost.classList.add('ghost');
    ghost.style.translate = `${x}px ${y}px`;
    document.body.append(ghost);
    home.classList.add('left');
    hovered?.classList.remove('target');
    hovered = document.elementFromPoint(x, y)?.closest('.square');
    hovered?.classList.add('target');
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    ghost?.remove();
    home.classList.remove('left');
    hovered?.classList.remove('target');
    if (event.type === 'pointercancel') return;
    const target = within(document.elementFromPoint(event.clientX, event.clientY), HOMES);
    if (target === home || !hasLeft(event)) tap(home);
    else if (tile) drop(home, target);
  };

  const { signal } = listening;
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}

/**
 * @param {HTMLElement} root A board or a rack.
 * @param {Listener} listener
 */
export function allowPointing(root, listener) {
  root.addEventListener('pointerdown', (press) => {
    const home = within(press.target, HOMES);
    if (home && press.button === 0) follow(press, home, listener);
  });
  // The click that follows a touch would land in any dialog that the tap has opened.
  root.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  // A key or a screen reader gives only a click.
  root.addEventListener('click', ({ target, detail }) => {
    const home = within(target, HOMES);
    if (home && detail === 0) listener.tap(home);
  });
}
