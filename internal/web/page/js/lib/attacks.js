// Which cells a queen attacks, for drawing. Whatever needs a search is left to the server.

import { allCells, holds, sameCell } from "./numbers.js";

/** @import { Cell } from "./numbers.js" */
/** @typedef {(number | string)[][]} Regions the region of each cell */

/**
 * @param {Cell} a
 * @param {Cell} b
 * @param {Regions} [regions] with them, a queen attacks her region and her neighbours in place of the diagonals
 */
export function attacks(a, b, regions) {
  const [down, across] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  if (sameCell(a, b)) return false;
  if (down === 0 || across === 0) return true;
  if (!regions) return down === across;
  return down * across === 1 || regions[a[0] - 1][a[1] - 1] === regions[b[0] - 1][b[1] - 1];
}

/**
 * @param {Cell[]} queens
 * @param {Regions} [regions]
 * @returns {[Cell, Cell][]}
 */
export function attackingPairs(queens, regions) {
  return queens.flatMap((a, i) =>
    queens.slice(i + 1).filter((b) => attacks(a, b, regions)).map((b) => /** @type {[Cell, Cell]} */ ([a, b])));
}

/**
 * Returns the empty cells that some queen attacks.
 * @param {number} n
 * @param {Cell[]} queens
 * @param {Regions} [regions]
 */
export function attackedCells(n, queens, regions) {
  return allCells(n).filter((cell) => !holds(queens, cell) && queens.some((queen) => attacks(queen, cell, regions)));
}

/**
 * @param {number[]} columns the column of each row's queen, or 0 for none
 * @returns {Cell[]}
 */
export function queensOf(columns) {
  return columns.flatMap((column, i) => (column ? [/** @type {Cell} */ ([i + 1, column])] : []));
}
