// Analyse's Review: has each move graded by the judge of `jackdaw analyze`, and shows what it said.
/** @import {Alternative, App, Study, Turn} from '../types.js' */
import { counted, make, part, sentence, wire } from '../dom.js';
import { showGraph } from '../parts/graph.js';
import { moveLabel } from '../parts/panels.js';
import { bareMove, moveText, withoutBrackets } from '../protocol.js';
import { namesIn, turnsOf } from './study.js';

/**
 * @typedef {object} Listener
 * @property {() => void} graded
 * @property {(index: number) => void} goTo
 * @property {(moves: string[]) => unknown} preview
 */

/**
 * Only a proof shows as 0% or 100%.
 * @param {number} chance
 * @param {boolean} isProven
 */
function percent(chance, isProven) {
  const shown = isProven ? 100 * chance : Math.min(99.9, Math.max(0.1, 100 * chance));
  return `${shown.toFixed(1)}%`;
}

/** @param {Turn} turn */
const severityOf = (turn) => turn.review?.grade?.severity ?? '';

/**
 * @param {Turn} turn
 * @param {number} index
 * @param {string[]} names
 */
function pointOf(turn, index, names) {
  const { seat, move, review } = turn;
  const chance = review && (seat ? 1 - review.win_chance : review.win_chance);
  const isProven = Boolean(review?.grade?.win_chance_proven);
  const after = chance === undefined ? '' : `: ${percent(chance, isProven)} for ${names[0]}`;
  const label = `Move ${index + 1}, ${moveText(move)}${after} ${severityOf(turn)}`.trim();
  return { chance, label, look: severityOf(turn) };
}

/** @param {string} text The judge names a play as the protocol does: 8D.JOKER. */
const respelled = (text) => text.replace(/\b(\d+[A-Z]|[A-Z]\d+)\.(?=\S)/g, '$1 ');

/**
 * @param {Turn} turn
 * @param {string} name
 */
function verdictOn({ move, review }, name) {
  const opening = `${name}, ${moveText(move)}:`;
  if (!review) return [make('p', 'aside', `${opening} not graded yet.`)];
  const { grade, not_graded: excuse } = review;
  if (!grade) return [make('p', 'headline', `${opening} not graded (${excuse}).`)];
  const losses = [
    `${(100 * grade.win_chance_lost).toFixed(1)}% of win chance`,
    `${grade.points_lost.toFixed(1)} points`,
  ];
  const loss = losses.filter((text) => parseFloat(text)).join(' and ') || 'next to nothing';
  const judgement = grade.was_best
    ? 'the best move.'
    : grade.within_noise
      ? 'too close to the best to call.'
      : `${grade.severity ? `a ${grade.severity}. It` : 'it'} cost ${loss}.`;
  const remarks = [...review.remarks, `judged by ${review.verdict}`];
  return [
    make('p', `headline ${grade.severity ?? ''}`, `${opening} ${judgement}`),
    ...(grade.reason ? [make('p', 'reason', respelled(grade.reason))] : []),
    ...remarks.map((text) => make('p', 'aside', `${sentence(respelled(text))}.`)),
  ];
}

export class Review {
  #app;
  #root;
  #listener;
  #buttons;
  /** @type {Study | null} */
  #study = null;
  #index = 0;
  /** @type {object | null} Stands for the grading under way. */
  #run = null;
  #problem = '';

  /**
   * @param {App} app
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(app, root, listener) {
    this.#app = app;
    this.#root = root;
    this.#listener = listener;
    this.#buttons = wire(root, {
      grade: () => (this.#run ? this.stop() : this.start()),
      'next-mistake': () => this.#goToMistake(),
    });
  }

  get #turns() {
    return this.#study ? turnsOf(this.#study) : [];
  }

  /**
   * @param {Study} study
   * @param {number} index
   */
  show(study, index) {
    const wasRunning = this.#run !== null;
    const isSameGame = study.id === this.#study?.id;
    const isSameLine = study === this.#study;
    if (!isSameLine) this.stop();
    this.#study = study;
    this.#index = index;
    if (wasRunning && isSameGame && !isSameLine) this.start();
    this.#draw();
    this.#drawVerdict();
  }

  stop() {
    if (this.#run) this.#app.connection.request('stop-grading');
    this.#run = null;
    this.#problem = '';
    this.#draw();
  }

  /** Grades the moves that have no grade yet, as many at once as the server allows. */
  async start() {
    const study = this.#study;
    if (!study || this.#run) return;
    const run = (this.#run = {});
    const waiting = [...this.#turns.entries()].filter(([, turn]) => !turn.review);
    const work = async () => {
      for (let next; run === this.#run && (next = waiting.shift()); ) {
        const [index, turn] = next;
        const details = { game: study.id, line: study.line, index };
        turn.review = await this.#app.connection.request('grade', details);
        this.#draw();
        if (index === this.#index) this.#drawVerdict();
        this.#listener.graded();
      }
    };
    this.#problem = '';
    this.#draw();
    const refusal = await Promise.all(Array.from({ length: this.#app.setup.judges }, work)).then(
      () => null,
      (error) => error,
    );
    if (run !== this.#run) return;
    this.stop();
    this.#problem = refusal ? `${sentence(refusal.message)}.` : '';
    this.#draw();
  }

  #goToMistake() {
    const mistakes = this.#turns.flatMap((turn, index) => (severityOf(turn) ? [index] : []));
    this.#listener.goTo(mistakes.find((index) => index > this.#index) ?? mistakes[0]);
  }

  /** @param {string[]} names */
  #tally(names) {
    const counts = names.map((name, seat) => {
      const mistakes = this.#turns.filter((turn) => turn.seat === seat && severityOf(turn));
      return `${name} ${mistakes.length}`;
    });
    const ungraded = this.#turns.filter(({ review }) => !review?.grade).length;
    return `Mistakes: ${counts.join(', ')}.${ungraded ? ` ${counted(ungraded, 'move')} could not be graded.` : ''}`;
  }

  #draw() {
    if (!this.#study) return;
    const turns = this.#turns;
    const names = namesIn(this.#study);
    const done = turns.filter(({ review }) => review).length;
    const isDone = done === turns.length;
    const bar = part(this.#root, 'progress', 'bar');
    const { grade, 'next-mistake': nextMistake } = this.#buttons;
    Object.assign(bar, { max: turns.length || 1, value: done, hidden: isDone });
    grade.hidden = isDone;
    const offer = this.#problem ? 'Try again' : done ? 'Grade the rest' : 'Grade them';
    grade.textContent = this.#run ? 'Stop' : offer;
    nextMistake.hidden = !isDone || !turns.some(severityOf);
    const progress = isDone ? this.#tally(names) : `${done} of ${turns.length} moves graded.`;
    part(this.#root, 'p', 'tally').textContent =
      this.#problem || (turns.length ? progress : 'Open a game, or play some moves, to review.');
    const graph = part(this.#root, 'div', 'graph');
    const points = turns.map((turn, index) => pointOf(turn, index, names));
    graph.hidden = !turns.length;
    showGraph(graph, { names, points, current: this.#index }, this.#listener.goTo);
  }

  #drawVerdict() {
    const turn = this.#turns.at(this.#index);
    const names = namesIn(/** @type {Study} */ (this.#study));
    const { alternatives = [], played } = turn?.review?.grade ?? {};
    const isListed = !played || alternatives.some(({ move }) => move === played.move);
    const rows = (isListed ? alternatives : [...alternatives, played]).map((alternative) =>
      this.#rowOf(alternative, alternative.move === bareMove(turn?.move ?? '')),
    );
    const headings = ['Move', 'Score', 'Keeps', 'Win'].map((text) => make('span', '', text));
    const ending = this.#turns.length ? [make('p', 'aside', 'Click the graph to see a move.')] : [];
    part(this.#root, 'div', 'verdict').replaceChildren(
      ...(turn ? verdictOn(turn, names[turn.seat]) : ending),
    );
    part(this.#root, 'div', 'alternatives').replaceChildren(
      ...(rows.length ? [make('div', 'candidate heading', ...headings), ...rows] : []),
    );
  }

  /**
   * @param {Alternative} alternative
   * @param {boolean} wasPlayed
   */
  #rowOf({ move, score, leave, win_chance, win_chance_proven, reply, next_turn }, wasPlayed) {
    const label = moveLabel(move);
    const cells = [`${score}`, withoutBrackets(leave), percent(win_chance, win_chance_proven)];
    const row = make('button', 'candidate', label, ...cells.map((text) => make('span', '', text)));
    if (wasPlayed) label.append(make('span', 'tag', 'played'));
    if (reply) {
      const bingos = `${Math.round(100 * reply.bingo_chance)}% bingos`;
      const own = next_turn ? `, next turn ${Math.round(next_turn.score)}` : '';
      row.append(make('span', 'outlook', `reply ${Math.round(reply.score)} (${bingos})${own}`));
    }
    row.addEventListener('click', () => {
      const isChosen = row.ariaPressed !== 'true';
      for (const other of row.parentElement?.querySelectorAll('button') ?? [])
        other.ariaPressed = `${other === row && isChosen}`;
      this.#listener.preview(isChosen ? [move] : []);
    });
    return row;
  }
}
