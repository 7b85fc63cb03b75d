// Review's graph: the first player's chance of winning after each move. Each move is a button.
import { make } from '../dom.js';

const SVG = 'http://www.w3.org/2000/svg';

/**
 * @typedef {object} Point
 * @property {number | undefined} chance From 0 to 1; undefined until the move is graded.
 * @property {string} label
 * @property {string} look
 */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Point[]} points */
function curveOf(points) {
  const known = points.flatMap(({ chance }, index) =>
    chance === undefined ? [] : [[index + 0.5, 1 - chance]],
  );
  const line = `0,0.5 ${known.join(' ')}`;
  const area = `${line} ${known.at(-1)?.[0] ?? 0},0.5`;
  const curve = shape('svg', { viewBox: `0 0 ${points.length} 1`, preserveAspectRatio: 'none' });
  // An inner picture cuts off what lies outside it, so each half has its player's colour.
  const halves = [0, 1].map((seat) => {
    const [y, width] = [`${seat / 2}`, `${points.length}`];
    const half = shape('svg', { y, width, height: '0.5', viewBox: `0 ${y} ${width} 0.5` });
    half.append(shape('polygon', { points: area, class: `seat-${seat}` }));
    return half;
  });
  curve.append(...halves, shape('polyline', { points: line }));
  return curve;
}

/**
 * @param {HTMLElement} element
 * @param {{names: string[], points: Point[], current: number}} graph
 * @param {(index: number) => void} choose
 */
export function showGraph(element, { names, points, current }, choose) {
  const hadFocus = element.contains(document.activeElement);
  const columns = points.map(({ chance, label, look }, index) => {
    const column = make('button', `point ${chance === undefined ? 'waiting' : look}`);
    column.ariaLabel = column.title = label;
    column.tabIndex = index === current ? 0 : -1;
    if (index === current) column.ariaCurrent = 'step';
    column.style.setProperty('--chance', `${chance ?? 0.5}`);
    column.addEventListener('click', () => choose(index));
    return column;
  });
  const sides = names.map((name, seat) => make('span', `side seat-${seat}`, `${name} ahead`));
  element.replaceChildren(curveOf(points), ...sides, ...columns);
  if (hadFocus) columns[current]?.focus({ preventScroll: true });
}
