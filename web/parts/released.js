// Version 0.1.0 kept its games in the browser. These hand them to the server, once.
/** @import {App, Frame, Kind, Study} from '../types.js' */

/**
 * @param {App} app
 * @param {Kind} kind
 */
export function rescueGame({ connection, store }, kind) {
  const { players, gcg } = store.read(kind) ?? {};
  return gcg ? connection.request('new', { players, gcg }) : null;
}

/**
 * @param {App} app
 * @param {{frames: Frame[], source: {file: string} | null, branch: number | null}} state
 */
async function rebuildStudy({ connection }, { frames, source, branch }) {
  const { cgp } = frames[0].position;
  const file = source?.file ?? btoa(String.fromCharCode(...new TextEncoder().encode(cgp)));
  /** @type {Study} */
  let study = await connection.request('import', { file, utf8: !source });
  /** @type {(index: number, change: object) => Promise<Study>} */
  const vary = (index, change) =>
    connection.request('vary', { game: study.id, line: study.line, index, ...change });
  for (let index = branch ?? frames.length; index < frames.length; index++) {
    const { racks, mover, over } = frames[index].position;
    const move = frames[index + 1]?.turn?.move;
    if (!over) study = await vary(index, { rack: racks[mover].join('') });
    if (move) study = await vary(index, { move });
  }
  return study;
}

/** @param {App} app */
export function rescueStudy(app) {
  const state = app.store.read('study');
  return state && !app.store.read('analyse') ? rebuildStudy(app, state) : null;
}
