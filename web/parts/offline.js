// What the page does once its connection has ended. The server has every game, so a reload loses
// nothing, and is also how the page connects again.
import { part, sentence, wire } from '../dom.js';

const RETRY_MS = 1000;

/** Reloading with no server would leave the browser's own page of errors. */
const reloadIfAnswered = () => fetch('/', { method: 'HEAD' }).then(() => location.reload());

/** @param {string} reason Empty if the server went away without giving one. */
export function onDisconnected(reason) {
  const dialog = part(document, 'dialog', 'offline');
  const outcome = part(dialog, 'p', 'outcome');
  const { port } = location;
  const advice = reason.includes('tabs') ? 'Close one, and then try again.' : 'Please try again.';
  part(dialog, 'p', 'reason').textContent = reason
    ? `${sentence(reason)}. ${advice}`
    : `Jackdaw has stopped. Run “jackdaw serve --port ${port}”, and this page will carry on where it was.`;
  wire(dialog, {
    reconnect() {
      outcome.textContent = '';
      reloadIfAnswered().catch(() => {
        outcome.textContent = `There was still no answer at ${new Date().toLocaleTimeString()}.`;
      });
    },
  });
  dialog.addEventListener('close', () => dialog.showModal());
  dialog.showModal();
  const keepTrying = () => reloadIfAnswered().catch(() => setTimeout(keepTrying, RETRY_MS));
  if (!reason) setTimeout(keepTrying, RETRY_MS);
}
