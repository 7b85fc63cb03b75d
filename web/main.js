// Starts the page: connects, builds the four views, and shows the one that the address names.
/** @import {App, Kind, View} from './types.js' */
import { Connection, Refusal } from './connection.js';
import { part, sentence, wire, within } from './dom.js';
import { Library } from './parts/library.js';
import { forgetNotices, toast, undoLast } from './parts/notices.js';
import { onDisconnected } from './parts/offline.js';
import { TileSet } from './parts/tiles.js';
import { Store } from './store.js';
import { Analyse } from './views/analyse.js';
import { Lexis } from './views/lexis.js';
import { Play } from './views/play.js';
import { Watch } from './views/watch.js';

addEventListener('unhandledrejection', (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(`${sentence(event.reason.message)}.`, { tone: 'bad' });
});

const connection = new Connection(onDisconnected);
const usual = await connection.request('use');
/** The data that the engine was last told to use, and its answer. */
let inUse = { key: JSON.stringify(usual.data), answer: Promise.resolve(usual) };

/** @type {App} */
const app = {
  connection,
  setup: usual,
  usualData: { lexicon: usual.lexicon ?? '', start: usual.empty.cgp },
  tiles: new TileSet(usual.letters),
  store: new Store(usual),
  async use(game) {
    const key = JSON.stringify(game?.stored.data ?? usual.data);
    if (key !== inUse.key) inUse = { key, answer: connection.request('use', { like: game?.id }) };
    app.setup = await inUse.answer.catch((refusal) => {
      inUse.key = '';
      throw refusal;
    });
    app.tiles.use(app.setup.letters);
    part(document, 'span', 'lexicon').textContent = app.setup.lexicon ?? 'no word list';
  },
  async analyse(game, reviews) {
    await analyse.adopt(game, reviews);
    goTo('analyse');
  },
  async playOn(start) {
    if (await play.offerGame(start)) goTo('play');
  },
  async reopen(kind, id) {
    await views.get(kind)?.desk?.reopen(id);
    goTo(kind);
  },
};

const section = (/** @type {string} */ name) => part(document, 'section', name);
const play = new Play(app, section('play'));
const analyse = new Analyse(app, section('analyse'));
const library = new Library(app);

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

/** A view takes no input until it has its game. */
async function showView() {
  const wanted = views.has(location.hash.slice(1)) ? location.hash.slice(1) : 'play';
  if (current === views.get(wanted)) return;
  current?.leave?.();
  for (const name of views.keys()) {
    section(name).hidden = name !== wanted;
    section(name).ariaBusy = 'true';
    part(document, 'a', name).ariaCurrent = name === wanted ? 'page' : null;
  }
  document.title = `${sentence(wanted)} · Jackdaw`;
  current = views.get(wanted);
  await current?.enter();
  section(wanted).ariaBusy = null;
}

/** @param {Kind} kind Keeps any message, which is about the game that the view is to show. */
function goTo(kind) {
  if (location.hash !== `#${kind}`) history.pushState(null, '', `#${kind}`);
  showView();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  if (key === 'Enter' && repeat && !within(target, 'textarea')) return true;
  if (within(target, 'input, textarea, select, dialog')) return false;
  if ((ctrlKey || metaKey) && key === 'z') {
    undoLast();
    return true;
  }
  const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph');
  const presses = ['Enter', ' '].includes(key) && within(target, 'button, a');
  const isLoading = document.querySelector('section[aria-busy]:not([hidden])');
  return !isShortcut && !presses && !isLoading && current?.takeKey?.(event);
}

addEventListener('keydown', (event) => {
  if (takeKey(event)) event.preventDefault();
});
addEventListener('hashchange', () => {
  forgetNotices();
  showView();
});
wire(document, {
  help: () => part(document, 'dialog', 'keys').showModal(),
  games: () => library.show(current?.desk),
  async resave() {
    await current?.desk?.catchUp();
    if (current?.desk?.game?.stored.trouble) throw new Refusal('the game still cannot be saved');
  },
});
for (const button of document.querySelectorAll('[data-cancel]'))
  button.addEventListener('click', () => button.closest('dialog')?.close());
showView();
