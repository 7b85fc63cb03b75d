// The Games dialog: all that the server keeps, and the earlier versions of the game on show.
/** @import {App, Listed, Summary} from '../types.js' */
/** @import {Desk} from './desk.js' */
import { counted, make, part, sentence } from '../dom.js';
import { withoutBrackets } from '../protocol.js';

const KINDS = { play: 'Play', watch: 'Watch', analyse: 'Analyse' };

/** @param {number} seconds */
const dateOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** @param {Summary} summary */
function detailsOf({ turns, scores, over, variations }) {
  const score = `${over ? 'ended ' : ''}${scores.join('–')}`;
  const tried = variations ? [counted(variations, 'variation')] : [];
  return [counted(turns, 'move'), score, ...tried].join(', ');
}

/** @param {Summary} summary */
function titleOf({ title, names, rack }) {
  const players = names.filter(Boolean).join(' against ');
  const position = rack ? `A position with ${withoutBrackets(rack)}` : 'A position';
  return [players, title].filter(Boolean).join(': ') || position;
}

/**
 * @param {string} title
 * @param {string} details
 * @param {() => unknown} [choose]
 */
function entry(title, details, choose) {
  const button = make('button', 'entry', make('b', '', title), make('span', 'aside', details));
  button.disabled = !choose;
  button.addEventListener('click', () => choose?.());
  return button;
}

export class Library {
  #app;
  #dialog = part(document, 'dialog', 'games');
  #list = part(this.#dialog, 'ol', 'stored');
  #more = part(this.#dialog, 'button', 'more');
  /** @type {string | undefined} */
  #onShow;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#more.addEventListener('click', () => this.#addPage());
  }

  /** @param {Desk<any> | undefined} desk That of the view on show. */
  async show(desk) {
    /** @type {import('../types.js').Version[]} */
    const earlier = desk?.game?.stored.earlier ?? [];
    const versions = earlier.map(({ before, summary, time, changed }) =>
      entry(`Before “${before}”`, `${detailsOf(summary)}\n${dateOf(time)}`, () => {
        this.#dialog.close();
        return desk?.restore(changed);
      }),
    );
    part(this.#dialog, 'div', 'history').hidden = !versions.length;
    part(this.#dialog, 'ol', 'versions').replaceChildren(...versions.map((v) => make('li', '', v)));
    part(this.#dialog, 'p', 'problem').textContent = '';
    this.#onShow = desk?.game?.id;
    this.#list.replaceChildren();
    await this.#addPage();
    this.#dialog.showModal();
  }

  async #addPage() {
    const skip = this.#list.querySelectorAll('li:not(.deleted)').length;
    const { games, count, folder } = await this.#app.connection.request('games', { skip });
    this.#list.append(...games.map((game) => this.#rowOf(game)));
    this.#more.hidden = skip + games.length >= count;
    part(this.#dialog, 'p', 'folder').textContent = `Each change is saved at once, in ${folder}.`;
  }

  /** @param {Listed} game */
  #rowOf({ id, kind, summary, time = 0, damage = '' }) {
    const opener =
      kind && summary
        ? entry(titleOf(summary), `${KINDS[kind]} · ${detailsOf(summary)}\n${dateOf(time)}`, () => {
            this.#dialog.close();
            return this.#app.reopen(kind, id);
          })
        : entry('A damaged file', `${sentence(damage)}.`);
    opener.dataset.game = id;
    if (id === this.#onShow) return make('li', '', opener, make('span', 'tag', 'open'));
    const remover = make('button', 'quiet', 'Delete');
    const row = make('li', '', opener, remover);
    remover.addEventListener('click', async ({ detail }) => {
      if (detail > 1) return;
      const deletes = !row.classList.contains('deleted');
      const problem = part(this.#dialog, 'p', 'problem');
      await this.#app.connection.request(deletes ? 'delete' : 'undelete', { game: id }).then(
        () => {
          opener.inert = row.classList.toggle('deleted', deletes);
          remover.textContent = deletes ? 'Undo' : 'Delete';
        },
        ({ message }) => (problem.textContent = `${sentence(message)}.`),
      );
    });
    return row;
  }
}
