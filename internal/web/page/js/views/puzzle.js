// Puzzle: fill in the blanks of a magic square.

import { get, post } from "../lib/api.js";
import { announce, html, setChildren } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { currentMarks, makeMove, newGame, typeNumber } from "../lib/moves.js";
import { allCells, holds, range, sameCell } from "../lib/numbers.js";
import { addressOf } from "../lib/route.js";
import { reseed } from "../parts/controls.js";
import { directions, gameButtons, hintPanel } from "../parts/game.js";
import { icon } from "../parts/icons.js";
import { counters, panel, side, stage, verdict } from "../parts/panel.js";
import { puzzleOf, puzzleSettings } from "../parts/puzzle-settings.js";
import { squareTable, sumsOf } from "../parts/square-table.js";

/**
 * @import { Cell } from "../lib/numbers.js"
 * @import { Query } from "../lib/route.js"
 * @import { Hint } from "../parts/game.js"
 * @typedef {{order: number, sum: number, numbers?: number[], cells: (number | null)[][], answer: number[][]}} Puzzle
 */

/** @param {Query} query */
export function settings(query) {
  const href = addressOf("worksheet", { ...puzzleOf(query, "magic"), lang: query.get("lang") ?? undefined });
  return [
    puzzleSettings(query, "magic"),
    reseed(t("web.game.new"), newGame),
    html("a", { class: "button", href }, icon("print"), t("web.puzzle.worksheet")),
  ];
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function content(query, signal) {
  /** @type {Puzzle[]} */
  const [puzzle] = await get("magic/puzzle", { ...puzzleOf(query, "magic"), answers: true }, signal);
  const { order, sum, numbers, cells, answer } = puzzle;
  const filled = currentNumbers(puzzle);
  /** @type {Hint | undefined} */
  const hint = query.has("hint") ? await post("puzzle/hint", JSON.stringify({ cells, sum, numbers, filled }), {}, signal) : undefined;
  const [advice, status, stock] = [hint && hintPanel(hint), html("div"), html("div")];

  // Typing changes the view in place, since a phone's keyboard closes when its field is replaced.
  const refresh = () => {
    const now = currentNumbers(puzzle);
    table.showSums(sumsOf(now, sum));
    setChildren(stock, stockOf(puzzle, now.flat()));
    setChildren(status, verdictOn(now, answer));
    if (status.textContent) announce(status.textContent);
  };
  /** @param {Cell} cell */
  const entry = (cell) => blank(cell, filled[cell[0] - 1][cell[1] - 1], holds(hint?.cells ?? [], cell), () => {
    advice?.remove();
    refresh();
  });
  const shown = cells.map((line, r) => line.map((clue, c) => clue ?? entry([r + 1, c + 1])));
  const table = squareTable(shown, { sums: sumsOf(filled, sum), highlighted: hint?.focus });
  refresh();

  const solve = () => makeMove(allCells(order).map((cell) => ({ kind: "n", cell, number: answer[cell[0] - 1][cell[1] - 1] })));
  return [
    stage(table.element, gameButtons(solve).element),
    side(advice, status,
      counters([[t("web.magic.sum"), sum]]),
      panel(t("web.game.how"), html("p", {}, t("web.puzzle.rules", { Last: order * order, Sum: sum })), stock)),
  ];
}

/**
 * Returns the clues and what the player has added, with 0 for a blank.
 * @param {Puzzle} puzzle
 */
function currentNumbers({ order, cells }) {
  const marks = currentMarks(order);
  return cells.map((line, r) => line.map((clue, c) => clue ?? marks.find(({ cell }) => sameCell(cell, [r + 1, c + 1]))?.number ?? 0));
}

/**
 * @param {Cell} cell
 * @param {number} number
 * @param {boolean} hinted
 * @param {() => void} typed
 */
function blank(cell, number, hinted, typed) {
  const oninput = () => {
    input.value = input.value.normalize("NFKC").replace(/\D/g, ""); // a Chinese keyboard may type full-width digits
    typeNumber(cell, Number(input.value));
    typed();
  };
  const input = html("input", {
    id: `blank-${cell.join("-")}`, class: hinted && "hinted", value: number || "", inputmode: "numeric", maxlength: 2, autocomplete: "off",
    "aria-label": t("web.game.cell", { Row: cell[0], Column: cell[1] }),
  });
  input.addEventListener("input", oninput);
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => moveFocus(event, cell));
  return input;
}

/**
 * An arrow key goes to the next blank in its direction.
 * @param {KeyboardEvent} event
 * @param {Cell} cell
 */
function moveFocus(event, [row, column]) {
  const direction = directions[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const ids = range(1, 9).map((i) => `blank-${row + i * direction[0]}-${column + i * direction[1]}`);
  ids.map((id) => document.getElementById(id)).find(Boolean)?.focus();
}

/**
 * Lists the numbers to use, with the used ones struck out.
 * @param {Puzzle} puzzle
 * @param {number[]} used
 */
function stockOf({ order, numbers = range(1, order * order) }, used) {
  return html("ul", { class: "stock" }, numbers.map((number) => html("li", {}, used.includes(number) ? html("del", {}, number) : number)));
}

/**
 * @param {number[][]} filled
 * @param {number[][]} answer the only one
 */
function verdictOn(filled, answer) {
  if (filled.flat().includes(0)) return undefined;
  return String(filled) === String(answer) ? verdict(true, t("web.solved")) : verdict(false, t("web.puzzle.mistake"));
}
