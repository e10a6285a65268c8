// The paper on which a construction is carried out. Each number is a tile, which CSS slides into place.

import { classes, setChildren, svg } from "../lib/dom.js";
import { allCells, range, sameCell } from "../lib/numbers.js";
import { arrow, cellBox, centre } from "./shapes.js";
import { diagonalSigns, stateSigns, sumsOf } from "./square-table.js";

/**
 * @import { Cell } from "../lib/numbers.js"
 * @import { Point } from "./shapes.js"
 * @import { Line } from "./square-table.js"
 *
 * @typedef {{rule: string, moves: {value: number, was?: number, from?: Cell, to: Cell}[], aim?: Cell}} Step
 * @typedef {{order: number, sum: number, margin: number, letters?: string[], steps: Step[]}} Construction
 * @typedef {{id: number, value: number, cell: Cell, fresh: boolean}} Tile
 */

/**
 * Returns the tiles after each step, and before the first.
 * @param {Step[]} steps
 */
function tilesByStep(steps) {
  /** @type {Tile[][]} */
  const frames = [[]];
  for (const { moves } of steps) {
    const before = frames[frames.length - 1];
    const after = before.map((tile) => ({ ...tile, fresh: false }));
    for (const { value, was, from, to } of moves) {
      const old = from || was ? before.find((tile) => sameCell(tile.cell, from ?? to)) : undefined;
      const id = old?.id ?? after.length;
      after[id] = { id, value, cell: to, fresh: true };
    }
    frames.push(after);
  }
  return frames;
}

/**
 * @param {Construction} construction
 * @param {string} label
 */
export function paper({ order: n, sum: target, margin, letters = [], steps }, label) {
  const frames = tilesByStep(steps);
  const tiles = frames[steps.length].map(() => svg("g", {}, svg("rect", { x: -45, y: -45, width: 90, height: 90, rx: 10 }), svg("text")));
  const [sums, arrows] = [svg("g"), svg("g")];
  const sheet = svg("g", { class: "sheet" },
    allCells(n).map((cell) => cellBox(cell, "slot")),
    letters.map((line, r) => [...line].map((letter, c) => svg("text", { class: "letter", x: 200 * c + 100, y: 200 * r + 100 }, letter))),
    svg("rect", { class: "frame", width: 100 * n, height: 100 * n }),
    sums, tiles, arrows);
  const extent = 100 * n + 190;
  const element = svg("svg", { class: "paper", viewBox: `0 0 ${extent} ${extent}`, role: "img", "aria-label": label }, sheet);

  /** @param {number} step */
  const show = (step) => {
    // The view draws back while the margin is in use, and closes in on the finished square.
    const room = step === steps.length ? 0 : 100 * margin;
    sheet.style.transform = `scale(${extent / (extent + 2 * room)}) translate(${room + 75}px, ${room + 95}px)`;
    tiles.forEach((tile, id) => showTile(tile, frames[step][id], frames.find((frame) => frame[id])?.[id]));
    setChildren(sums, sumLabels(n, frames[step], target, room));
    setChildren(arrows, step > 1 && step < steps.length && walkArrows(n, steps[step - 2].moves[0].to, steps[step - 1]));
  };
  return { element, show };
}

/**
 * @param {SVGGElement} element
 * @param {Tile | undefined} tile none if it is not written yet
 * @param {Tile | undefined} first how it will be written
 */
function showTile(element, tile, first) {
  const { cell, value } = tile ?? first ?? { cell: /** @type {Cell} */ ([1, 1]), value: 0 };
  const [x, y] = centre(cell);
  element.setAttribute("class", classes({ tile: true, fresh: tile?.fresh, unwritten: !tile }));
  element.style.transform = `translate(${x}px, ${y}px)`;
  element.children[1].textContent = String(value);
}

/**
 * @param {number} n
 * @param {Tile[]} tiles
 * @param {number} target
 * @param {number} room the width of the margin, which the sums keep clear of
 */
function sumLabels(n, tiles, target, room) {
  const values = new Map(tiles.map(({ cell, value }) => [String(cell), value]));
  const { rows, columns, diagonals } = sumsOf(range(1, n).map((r) => range(1, n).map((c) => values.get(`${r},${c}`) ?? 0)), target);
  const [right, below] = [100 * n + room + 58, 100 * n + room + 42];
  /** @type {(line: Line, x: number, y: number, sign?: string) => SVGElement} */
  const text = ({ total, state }, x, y, sign) =>
    svg("text", { class: `sum ${state}`, x, y }, svg("tspan", {}, sign), total, svg("tspan", {}, stateSigns[state]));
  return [
    rows.map((line, i) => text(line, right, 100 * i + 50)),
    columns.map((line, i) => text(line, 100 * i + 50, below)),
    text(diagonals[0], right + 6, below, diagonalSigns[0]),
    text(diagonals[1], right + 6, -room - 42, diagonalSigns[1]),
  ];
}

/**
 * Shows where a walk aimed, and where it went instead.
 * @param {number} n
 * @param {Cell} previous
 * @param {Step} step
 */
function walkArrows(n, previous, { aim, moves: [{ to }] }) {
  if (!aim) return [];
  const [start, aimed, end] = [centre(previous), centre(aim), centre(to)];
  if (sameCell(aim, to)) return [arrow(start, end, "move", 42)];
  if (to[1] === previous[1] && to[0] === (previous[0] % n) + 1) return [arrow(start, aimed, "refused", 42), arrow(start, end, "move", 30)];
  /** @type {Point} */
  const comingIn = [end[0] - aimed[0] + start[0], end[1] - aimed[1] + start[1]];
  return [arrow(start, aimed, "move", 42), arrow(comingIn, end, "move", 42)];
}
