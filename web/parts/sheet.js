// Finding a view's game again after a reload.
/** @import {App, Sheet} from '../types.js' */

/**
 * @param {App} app
 * @param {string} view
 * @param {Sheet} sheet
 */
export function rememberGame({ store }, view, { id, players, gcg, result }) {
  store.write(view, { id, players, gcg, result });
}

/**
 * A server that has been restarted carries on from the record, and deals the hidden tiles afresh.
 * @param {App} app
 * @param {string} view
 * @param {(string | null)[]} players For a first game.
 */
export function openGame({ connection, store }, view, players) {
  const last = store.read(view);
  const startFirst = () => connection.request('new', { players });
  if (!last) return startFirst();
  return connection
    .request('game', { game: last.id })
    .catch(() => connection.request('new', { players: last.players, gcg: last.gcg }))
    .catch(startFirst);
}
