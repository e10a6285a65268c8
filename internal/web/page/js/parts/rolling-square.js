// A square whose numbers roll around its joined edges, by dragging or by the arrow keys.

import { html, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { allCells, modulo, range } from "../lib/numbers.js";
import { directions } from "./game.js";
import { cellBox, centre } from "./shapes.js";

/** @typedef {[down: number, right: number]} Shift in cells, and a fraction during a drag */

/**
 * @param {number[][]} cells
 * @param {Shift} shift
 * @param {{onMove: (shift: Shift) => void, onRest: (shift: Shift) => void}} listeners
 */
export function rollingSquare(cells, shift, { onMove, onRest }) {
  const n = cells.length;
  const width = 100 * n;
  // Four copies side by side cover the window at any shift.
  const numbers = svg("g", {}, allCells(2 * n).map((cell) => {
    const [x, y] = centre(cell);
    return [cellBox(cell, "rule"), svg("text", { x, y }, cells[(cell[0] - 1) % n][(cell[1] - 1) % n])];
  }));
  const picture = svg("svg", { viewBox: `0 0 ${width} ${width}`, "aria-hidden": "true" },
    range(1, n).map((i) => [cellBox([i, i], "diagonal"), cellBox([i, n + 1 - i], "diagonal")]),
    svg("path", { class: "diagonal-line", d: `M0 0L${width} ${width}M${width} 0L0 ${width}` }),
    numbers);
  const element = html("div", { id: "rolling", class: "rolling", tabindex: 0, role: "application", "aria-label": t("web.torus.how") }, picture);

  /** @param {Shift} to */
  const show = (to) => {
    numbers.setAttribute("transform", `translate(${100 * modulo(to[1], n) - width} ${100 * modulo(to[0], n) - width})`);
    onMove(to);
  };
  /** @param {Shift} by */
  const roll = ([down, right]) => {
    shift = [modulo(Math.round(shift[0] + down), n), modulo(Math.round(shift[1] + right), n)];
    show(shift);
    onRest(shift);
  };

  onDrag(element, n, ([down, right]) => show([shift[0] + down, shift[1] + right]), roll);
  element.addEventListener("keydown", (event) => {
    const direction = directions[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    roll(direction);
  });
  show(shift);
  return { element, roll };
}

/**
 * @param {HTMLElement} element
 * @param {number} n how many cells wide it is
 * @param {(by: Shift) => void} dragged
 * @param {(by: Shift) => void} dropped
 */
function onDrag(element, n, dragged, dropped) {
  /** @type {PointerEvent | undefined} */
  let start;
  /** @type {Shift} */
  let by = [0, 0];
  element.addEventListener("pointerdown", (event) => {
    if (start || event.button !== 0) return;
    [start, by] = [event, [0, 0]];
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const cell = element.clientWidth / n;
    by = [(event.clientY - start.clientY) / cell, (event.clientX - start.clientX) / cell];
    dragged(by);
  });
  element.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    start = undefined;
    dropped(by);
  });
}
