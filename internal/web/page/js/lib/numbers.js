/** @typedef {[row: number, column: number]} Cell Both count from 1, as in the API. */

/**
 * Returns first, first + 1, ... last.
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * The remainder that is never negative.
 * @param {number} value
 * @param {number} n
 */
export function modulo(value, n) {
  return ((value % n) + n) % n;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Draws one of 1 to most.
 * @param {number} most
 */
export function randomUpTo(most) {
  return 1 + Math.floor(Math.random() * most);
}

/**
 * Returns every cell of a board, row by row.
 * @param {number} n
 * @returns {Cell[]}
 */
export function allCells(n) {
  return range(0, n * n - 1).map((i) => [Math.floor(i / n) + 1, (i % n) + 1]);
}

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export function sameCell(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function holds(cells, cell) {
  return cells.some((other) => sameCell(other, cell));
}
