// A player's moves, which the address holds, so that a shared link can be undone too.
//
// Moves are joined by "_". Each is a run of marks, such as q1.5 for a queen on
// (1,5), x1.5 for a cross, n1.5.12 for the number 12, and c1.5 to clear the cell.

import { amend, currentRoute, go } from "./route.js";

/** @import { Cell } from "./numbers.js" */
/** @typedef {{kind: string, cell: Cell, number?: number}} Mark */

function moves() {
  return currentRoute().query.get("moves")?.split("_") ?? [];
}

/** @param {Mark[]} marks */
function encode(marks) {
  return marks.map(({ kind, cell, number }) => kind + [...cell, ...(number === undefined ? [] : [number])].join(".")).join("");
}

/**
 * Returns what the moves leave on a board of size n.
 * @param {number} n
 * @returns {Mark[]}
 */
export function currentMarks(n) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const [, kind, row, column, number] of moves().join("").matchAll(/([qxnc])([1-9]\d*)\.([1-9]\d*)(?:\.(\d{1,6}))?/g)) {
    marks.set(`${row},${column}`, { kind, cell: [Number(row), Number(column)], number: Number(number ?? 0) });
  }
  return [...marks.values()].filter(({ kind, cell }) => kind !== "c" && Math.max(...cell) <= n);
}

/**
 * @param {Mark[]} marks
 * @param {string} kind
 */
export function cellsMarked(marks, kind) {
  return marks.filter((mark) => mark.kind === kind).map((mark) => mark.cell);
}

/**
 * @param {string} kind
 * @param {Cell[]} cells
 * @returns {Mark[]}
 */
export function marksOn(kind, cells) {
  return cells.map((cell) => ({ kind, cell }));
}

/** @param {Mark[]} marks */
export function makeMove(marks) {
  go({ moves: [...moves(), encode(marks)].join("_"), hint: undefined });
}

/**
 * Notes a number while it is typed. Its digits make one move.
 * @param {Cell} cell
 * @param {number} number 0 for none
 */
export function typeNumber(cell, number) {
  const earlier = moves();
  if (new RegExp(`^n${cell.join("\\.")}\\.\\d+$`).test(earlier.at(-1) ?? "")) earlier.pop();
  amend({ moves: [...earlier, encode([{ kind: "n", cell, number }])].join("_"), hint: undefined });
}

export function undo() {
  go({ moves: moves().slice(0, -1).join("_"), hint: undefined });
}

/** The changes to the address that start a game afresh. */
export const newGame = { moves: undefined, hint: undefined };
