// A square of numbers as a table, with the sums of its lines around it.

import { classes, html, setChildren } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { holds, range, sum } from "../lib/numbers.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Cell } from "../lib/numbers.js"
 *
 * @typedef {{total: number | string, state: "open" | "right" | "wrong"}} Line open while it has a blank
 * @typedef {{rows: Line[], columns: Line[], diagonals: Line[]}} Sums the diagonal from the top left comes first
 */

/** What follows a sum, so that its colour is not the only sign. */
export const stateSigns = { open: "", right: "✓", wrong: "✗" };

/** What goes before the sums of the two diagonals, which stand where they point. The selector keeps them from being emoji. */
export const diagonalSigns = ["↘\uFE0E", "↗\uFE0E"];

/**
 * @param {number[][]} cells 0 is a blank
 * @param {number} target
 * @returns {Sums}
 */
export function sumsOf(cells, target) {
  /** @type {(numbers: number[]) => Line} */
  const line = (numbers) => {
    const total = sum(numbers);
    return { total, state: numbers.includes(0) ? "open" : total === target ? "right" : "wrong" };
  };
  return {
    rows: cells.map(line),
    columns: cells.map((_, c) => line(cells.map((row) => row[c]))),
    diagonals: [line(cells.map((row, r) => row[r])), line(cells.map((row, r) => row[cells.length - 1 - r]))],
  };
}

/**
 * @param {Child[][]} cells
 * @param {{sums?: Sums, highlighted?: Cell[], digits?: number}} [options] digits is the width of the widest number
 */
export function squareTable(cells, { sums, highlighted = [], digits = 2 } = {}) {
  const n = cells.length;
  const slot = () => html("td");
  const slots = { rows: range(1, n).map(slot), columns: range(1, n).map(slot), diagonals: [slot(), slot()] };

  /** @param {Sums} lines */
  const showSums = (lines) => {
    for (const kind of /** @type {const} */ (["rows", "columns", "diagonals"])) {
      lines[kind].forEach(({ total, state }, i) => {
        slots[kind][i].className = `sum ${state}`;
        setChildren(slots[kind][i],
          html("span", { class: "unseen" }, t(`web.sum.${kind}`)),
          kind === "diagonals" && html("small", {}, diagonalSigns[i]),
          total,
          html("small", {}, stateSigns[state]));
      });
    }
  };
  if (sums) showSums(sums);

  const rows = cells.map((row, r) => html("tr", {},
    row.map((content, c) => html("td", { class: classes({ cell: true, highlight: holds(highlighted, [r + 1, c + 1]) }) }, content)),
    sums && slots.rows[r]));
  const table = html("table", { class: "square", "--across": sums ? n + 1 : n, "--digits": Math.max(digits, 2) },
    sums && html("tr", { class: "margin" }, range(1, n).map(slot), slots.diagonals[1]),
    rows,
    sums && html("tr", { class: "margin" }, slots.columns, slots.diagonals[0]));
  return { element: html("div", { class: "square-box" }, table), showSums };
}
