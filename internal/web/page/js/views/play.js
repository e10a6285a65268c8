// Play: place queens and block cells, and see how many solutions are left.

import { about } from "../lib/about.js";
import { get } from "../lib/api.js";
import { queensOf } from "../lib/attacks.js";
import { announce, html, setChildren } from "../lib/dom.js";
import { grouped, t } from "../lib/i18n.js";
import { makeMove, marksOn, newGame } from "../lib/moves.js";
import { enable, stepper } from "../parts/controls.js";
import { currentPosition, gameButtons, hintPanel, playableBoard, toolSetting } from "../parts/game.js";
import { counters, note, panel, problem, side, stage, verdict } from "../parts/panel.js";

/**
 * @import { Query } from "../lib/route.js"
 * @import { Hint } from "../parts/game.js"
 */

/** @param {Query} query */
function sizeOf(query) {
  return query.whole("n", 8, 4, about.limits.play);
}

/** @param {Query} query */
export function settings(query) {
  return [
    stepper({ name: "n", label: t("web.control.size"), value: sizeOf(query), least: 4, most: about.limits.play, resets: newGame }),
    toolSetting(query, t("web.play.block")),
  ];
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function content(query, signal) {
  const position = currentPosition(sizeOf(query));
  const parameters = { n: position.n, queen: position.queens, block: position.crossed };
  /** @type {Hint | undefined} */
  const hint = query.has("hint") ? await get("queens/hint", parameters, signal) : undefined;

  const status = html("div", { class: "status" }, statusOf(position, undefined));
  const report = (/** @type {unknown} */ error) => signal.aborted || setChildren(status, problem(error));
  const solve = () => get("queens/solve", parameters, signal).then(({ columns }) => makeMove(marksOn("q", queensOf(columns))), report);
  const { element: buttons, solveButton } = gameButtons(solve);
  enable(solveButton, false);

  // The move is shown at once, and the count when it comes.
  const counted = position.attacks.length > 0 ? Promise.resolve({ count: "0" }) : get("queens/count", parameters, signal);
  counted.then(({ count }) => {
    setChildren(status, statusOf(position, count));
    enable(solveButton, count !== "0" && !position.solved);
    if (!hint) announce(status.lastElementChild?.textContent ?? "");
  }, report);

  return [
    stage(playableBoard(position, hint), buttons),
    side(hint && hintPanel(hint), status, panel(t("web.game.how"), html("p", {}, t("web.play.rules")), note(t("web.game.keys")))),
  ];
}

/**
 * @param {ReturnType<typeof currentPosition>} position
 * @param {string | undefined} count undefined until it is known
 */
function statusOf({ n, queens, attacks, solved }, count) {
  const figures = counters([[t("web.game.placed"), `${queens.length} / ${n}`], [t("web.play.completions"), count ? grouped(count) : "…"]]);
  if (solved) return [figures, verdict(true, t("web.solved"))];
  if (attacks.length > 0) return [figures, verdict(false, t("web.game.attacks", { Count: attacks.length }))];
  if (count === "0") return [figures, verdict(false, t("web.play.stuck"))];
  return [figures, count && verdict(true, t("web.play.possible", { Count: grouped(count) }))];
}
