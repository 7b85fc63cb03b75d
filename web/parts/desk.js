// A view's hold on its game. The server has the only copy: the page remembers which game it was
// showing, sends each change with the revision that it has seen, and draws what comes back.
/** @import {Answers, App, Kind, StoredGame} from '../types.js' */
import { Refusal } from '../connection.js';
import { sentence } from '../dom.js';
import { forgetNotices, showTrouble, toast } from './notices.js';

/**
 * @template {StoredGame} Game
 * @typedef {object} Keeper What a desk needs of its view.
 * @property {(id: string) => Promise<Game>} fetch
 * @property {() => Promise<Game>} create A first game.
 * @property {() => Promise<Game> | null} rescue What an earlier release left in the browser.
 * @property {(game: Game) => boolean} isBlank Whether nobody would miss it.
 * @property {(game: Game) => void} show Called only while the view is on show.
 */

/** @template {StoredGame} Game */
export class Desk {
  #app;
  #kind;
  #keeper;
  #otherTabs;
  #isOnShow = false;
  /** @type {Promise<unknown>} The last task that was queued. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Game | null} */
  game = null;

  /**
   * @param {App} app
   * @param {Kind} kind
   * @param {Keeper<Game>} keeper
   */
  constructor(app, kind, keeper) {
    this.#app = app;
    this.#kind = kind;
    this.#keeper = keeper;
    this.#otherTabs = new BroadcastChannel(kind);
    this.#otherTabs.onmessage = ({ data }) => data === this.game?.id && this.catchUp();
    // Another browser cannot say when it has made a change.
    addEventListener('focus', () => this.catchUp());
  }

  /** Whether a change has been asked for, and is not yet on show. */
  get isBusy() {
    return this.#waiting > 0;
  }

  enter() {
    this.#isOnShow = true;
    return this.#inTurn(async () => this.#take(await this.#find()));
  }

  leave() {
    this.#isOnShow = false;
    showTrouble(null);
  }

  catchUp() {
    return this.#inTurn(() => this.#refresh());
  }

  /**
   * Asks something of the referee about the game as this page has it, and shows the answer.
   * @param {keyof Answers} request
   * @param {object} [details]
   * @param {(game: Game) => void} [prepare] Sees the answer before it is shown.
   */
  change(request, details, prepare) {
    forgetNotices(); // an older Undo would now take this change with it
    this.#waiting++;
    return this.#inTurn(async () => {
      const { id, stored } = /** @type {Game} */ (this.game);
      const sent = { game: id, revision: stored.revision, ...details };
      const answer = await this.#app.connection.request(request, sent).catch(async (refusal) => {
        await this.#refresh();
        throw refusal;
      });
      const game = /** @type {Game} */ (answer === true ? await this.#keeper.fetch(id) : answer);
      prepare?.(game);
      await this.#take(game);
      this.#otherTabs.postMessage(id);
    }).finally(() => this.#waiting--);
  }

  /** @param {Game} game What the engine's move, which this page asked for, has led to. */
  hear(game) {
    this.#otherTabs.postMessage(game.id);
    return this.#inTurn(async () => {
      const { id, stored } = this.game ?? {};
      if (game.id === id && game.stored.changed > Number(stored?.changed)) await this.#take(game);
    });
  }

  /**
   * Puts another game on the desk.
   * @param {() => Promise<Game>} find
   * @param {string} [news] Said with an offer to go back to the one before.
   */
  open(find, news) {
    return this.#inTurn(async () => {
      const before = this.game?.id ?? this.#app.store.read(this.#kind)?.id;
      const hasWork = this.game ? !this.#keeper.isBlank(this.game) : Boolean(before);
      const game = await find();
      await this.#take(game);
      scrollTo(0, 0); // on a phone, the buttons that lead here are far below the board
      if (news && hasWork && before !== game.id)
        toast(`${news} The game before is kept under Games.`, { undo: () => this.reopen(before) });
    });
  }

  /** @param {string} id */
  reopen(id) {
    return this.open(() => this.#keeper.fetch(id));
  }

  /** @param {number} version One of the game's earlier ones. */
  async restore(version) {
    await this.change('restore', { version });
    this.offerUndo('The game is back as it was.');
  }

  /**
   * @param {string} news Of the change just made, which has replaced something.
   * @param {() => void} [prepare] Runs before it is undone.
   */
  offerUndo(news, prepare) {
    const { id, stored } = /** @type {Game} */ (this.game);
    const version = stored.earlier[0].changed;
    const undo = () => {
      if (id !== this.game?.id) return;
      prepare?.();
      return this.restore(version);
    };
    toast(news, { undo });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** The game that this tab had, or else the latest of its kind, or else a new one. */
  async #find() {
    const { connection, store, usualData } = this.#app;
    /** @param {Error} refusal */
    const excuse = (refusal) => {
      if (!(refusal instanceof Refusal)) throw refusal;
      toast(`${sentence(refusal.message)}.`, { tone: 'bad' });
    };
    const id = this.game?.id ?? store.read(this.#kind)?.id;
    const rescued = !this.game && (await this.#keeper.rescue()?.catch(excuse));
    const known = rescued || (id && (await this.#keeper.fetch(id).catch(excuse)));
    if (known) return known;
    const { games } = await connection.request('games', { skip: 0 });
    const latest =
      !id &&
      games.find(({ kind, data }) => kind === this.#kind && data?.lexicon === usualData.lexicon);
    return (latest && (await this.#keeper.fetch(latest.id).catch(excuse))) || this.#keeper.create();
  }

  async #refresh() {
    if (!this.#isOnShow || !this.game) return;
    const game = await this.#find();
    if (game.id !== this.game.id || game.stored.changed !== this.game.stored.changed)
      return this.#take(game);
    this.game.stored = game.stored;
    showTrouble(game.stored.trouble);
  }

  /** @param {Game} game */
  async #take(game) {
    this.game = game;
    this.#app.store.write(this.#kind, { id: game.id });
    if (this.#isOnShow) await this.#app.use(game);
    if (!this.#isOnShow) return;
    showTrouble(game.stored.trouble);
    this.#keeper.show(game);
  }
}
