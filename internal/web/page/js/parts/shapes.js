// Shapes for drawings in which a cell is 100 units wide.

import { svg } from "../lib/dom.js";

/** @import { Cell } from "../lib/numbers.js" */
/** @typedef {[x: number, y: number]} Point */

/**
 * @param {Cell} cell
 * @returns {Point}
 */
export function centre([row, column]) {
  return [100 * column - 50, 100 * row - 50];
}

/**
 * @param {Cell} cell
 * @param {string} [className]
 * @param {number} [inset]
 */
export function cellBox(cell, className = undefined, inset = 0) {
  const [x, y] = centre(cell);
  const width = 100 - 2 * inset;
  return svg("rect", { class: className, x: x - width / 2, y: y - width / 2, width, height: width, rx: inset });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} className
 * @param {number} gap how far it keeps from both points
 */
export function arrow(from, to, className, gap) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(across, down) - gap;
  const transform = `translate(${from}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return svg("path", { class: `arrow ${className}`, transform, d: `M${gap} 0H${tip}M${tip - 11}-9L${tip} 0l-11 9` });
}
