// The tab's WebSocket, which carries protocol lines to its engine and JSON requests to the referee.
/** @import {Answers, StoredGame} from './types.js' */

const MAX_MESSAGE_BYTES = 1 << 20;

/** What the engine or the referee would not do, in words for the person. */
export class Refusal extends Error {}

/**
 * @typedef {object} Waiter
 * @property {(result: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

export class Connection {
  #socket = new WebSocket(`ws://${location.host}/socket`);
  #opened = new Promise((resolve) => this.#socket.addEventListener('open', resolve));
  #lastId = 0;
  /** @type {Map<number, Waiter>} */
  #requests = new Map();
  /** @type {(Waiter & {hear: (line: string) => void, error?: string})[]} The oldest first. */
  #questions = [];
  /** @type {Promise<unknown>} */
  #thinking = Promise.resolve();

  /** @param {(reason: string) => void} onClose Whatever is waiting then waits for ever. */
  constructor(onClose) {
    this.#socket.addEventListener('close', ({ reason }) => onClose(reason));
    this.#socket.addEventListener('message', ({ data }) =>
      data.startsWith('{') ? this.#takeReply(JSON.parse(data)) : this.#takeLine(data),
    );
  }

  /**
   * @template {keyof Answers} Name
   * @param {Name} request
   * @param {object} [details]
   * @returns {Promise<Answers[Name]>}
   */
  request(request, details) {
    const id = ++this.#lastId;
    const message = JSON.stringify({ id, request, ...details });
    return new Promise((resolve, reject) => {
      if (new Blob([message]).size > MAX_MESSAGE_BYTES) throw new Refusal('that is far too long');
      this.#requests.set(id, { resolve, reject });
      this.#send(message);
    });
  }

  /**
   * Has the engine make the next move of a game. It serves one game at a time.
   * @param {StoredGame} game
   */
  think({ id, stored }) {
    const details = { game: id, revision: stored.revision };
    const answer = this.#thinking.then(() => this.request('think', details));
    this.#thinking = answer.catch(() => {});
    return answer;
  }

  /**
   * Sends commands to the engine. A ping follows them, so all lines up to its pong are theirs.
   * @param {string[]} commands
   * @param {(line: string) => void} hear
   * @returns {Promise<void>}
   */
  ask(commands, hear) {
    for (const command of [...commands, `ping ${++this.#lastId}`]) this.#send(command);
    return new Promise((resolve, reject) => this.#questions.push({ resolve, reject, hear }));
  }

  /** Cuts short every search asked for so far. */
  stop() {
    this.#send('stop');
  }

  /** @param {string} message */
  async #send(message) {
    await this.#opened;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  /** @param {{id: number, result?: unknown, error?: string}} reply */
  #takeReply({ id, result, error }) {
    const waiter = this.#requests.get(id);
    this.#requests.delete(id);
    if (error === undefined) waiter?.resolve(result);
    else waiter?.reject(new Refusal(error));
  }

  /** @param {string} line */
  #takeLine(line) {
    const [question] = this.#questions;
    const error = /^info string error \S+ (.*)/.exec(line);
    if (!question) return;
    if (error) {
      question.error ??= error[1];
    } else if (line.startsWith('pong ')) {
      this.#questions.shift();
      if (question.error) question.reject(new Refusal(question.error));
      else question.resolve(undefined);
    } else {
      question.hear(line);
    }
  }
}
