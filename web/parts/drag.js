// Dragging tiles, with a mouse, a finger or a pen alike.
import { within } from '../dom.js';

const SLACK = 6; // pixels that a tap may wander

/** @param {Event} event */
const swallow = (event) => event.stopPropagation();

/**
 * @param {PointerEvent} press
 * @param {HTMLElement} tile
 * @param {(target: Element | null) => void} drop
 */
function follow(press, tile, drop) {
  const ghost = /** @type {HTMLElement} */ (tile.cloneNode(true));
  const listening = new AbortController();
  /** @type {Element | null | undefined} */
  let hovered;

  /** @param {PointerEvent} event */
  const move = ({ clientX: x, clientY: y }) => {
    if (!ghost.isConnected && Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return;
    ghost.className = `${tile.className} ghost`;
    ghost.style.translate = `${x}px ${y}px`;
    document.body.append(ghost);
    tile.style.opacity = '0.25';
    hovered?.classList.remove('target');
    hovered = document.elementFromPoint(x, y)?.closest('.square');
    hovered?.classList.add('target');
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    tile.style.opacity = '';
    hovered?.classList.remove('target');
    // The click that a mouse sends next is no tap.
    addEventListener('click', swallow, true);
    setTimeout(() => removeEventListener('click', swallow, true));
    if (event.type === 'pointerup') drop(document.elementFromPoint(event.clientX, event.clientY));
  };

  const { signal } = listening;
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}

/**
 * Lets each movable tile within an element be dragged.
 * @param {HTMLElement} root
 * @param {(home: Element | null, target: Element | null) => void} drop
 */
export function allowDragging(root, drop) {
  root.addEventListener('pointerdown', (press) => {
    const tile = within(press.target, '.tile.movable');
    const home = within(tile, '.square, .slot');
    if (tile && press.isPrimary && press.button === 0)
      follow(press, tile, (target) => drop(home, target));
  });
}
