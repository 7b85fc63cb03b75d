// Starts the page: connects, builds the four views, and shows the one that the address names.
/** @import {App, View} from './types.js' */
import { Connection, Refusal } from './connection.js';
import { part, sentence, toast, wire, within } from './dom.js';
import { TileSet } from './parts/tiles.js';
import { Store } from './store.js';
import { Analyse } from './views/analyse.js';
import { Lexis } from './views/lexis.js';
import { Play } from './views/play.js';
import { Watch } from './views/watch.js';

const RETRY_MS = 2000;

/**
 * A reload loses nothing, so it is also how the page reconnects.
 * @param {string} reason Empty if the server went away without giving one.
 */
function onDisconnected(reason) {
  const dialog = part(document, 'dialog', 'offline');
  const reload = () => location.reload();
  part(dialog, 'p', 'reason').textContent = reason
    ? `${sentence(reason)}.`
    : 'Run jackdaw serve again, and this page will carry on where it was.';
  wire(dialog, { reconnect: reload });
  dialog.addEventListener('close', () => dialog.showModal());
  dialog.showModal();
  if (!reason) setInterval(() => fetch('/', { method: 'HEAD' }).then(reload, () => {}), RETRY_MS);
}

addEventListener('unhandledrejection', (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(sentence(event.reason.message), 'bad');
});

const connection = new Connection(onDisconnected);
const setup = await connection.request('setup');

/** @type {App} */
const app = {
  connection,
  setup,
  tiles: new TileSet(setup.letters),
  store: new Store(setup),
  async analyse(gcg) {
    await analyse.open(new Blob([gcg]), true);
    location.hash = 'analyse';
  },
  async playOn(gcg, seat) {
    if (await play.offerGame({ gcg, seat })) location.hash = 'play';
  },
};

const section = (/** @type {string} */ name) => part(document, 'section', name);
const play = new Play(app, section('play'));
const analyse = new Analyse(app, section('analyse'));

/** @type {Map<string, View>} */
const views = new Map(
  Object.entries({
    play,
    analyse,
    watch: new Watch(app, section('watch')),
    lexis: new Lexis(app, section('lexis')),
  }),
);

/** @type {View | undefined} */
let current;

function showView() {
  const wanted = views.has(location.hash.slice(1)) ? location.hash.slice(1) : 'play';
  current?.leave?.();
  for (const name of views.keys()) {
    section(name).hidden = name !== wanted;
    part(document, 'a', name).ariaCurrent = name === wanted ? 'page' : null;
  }
  document.title = `${sentence(wanted)} · Jackdaw`;
  current = views.get(wanted);
  current?.enter();
}

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  const presses = ['Enter', ' '].includes(event.key) && within(event.target, 'button, a');
  return isShortcut || presses || within(event.target, 'input, textarea, select, dialog');
}

addEventListener('keydown', (event) => {
  if (!belongsToBrowser(event) && current?.takeKey?.(event)) event.preventDefault();
});
addEventListener('hashchange', showView);
wire(document, { help: () => part(document, 'dialog', 'keys').showModal() });
for (const button of document.querySelectorAll('[data-cancel]'))
  button.addEventListener('click', () => button.closest('dialog')?.close());
part(document, 'span', 'lexicon').textContent = setup.lexicon;
showView();
