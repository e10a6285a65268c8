// Which puzzle of a kind the address asks for, and the controls for that.

import { about } from "../lib/about.js";
import { capital, t } from "../lib/i18n.js";
import { newGame } from "../lib/moves.js";
import { segments, stepper } from "./controls.js";

/**
 * @import { Query } from "../lib/route.js"
 * @typedef {"queens" | "magic"} Kind
 */

const usualSize = { queens: 7, magic: 4 };

/** @param {Kind} kind */
function sizesOf(kind) {
  const sizes = Object.keys(about.puzzles[kind]).map(Number);
  return { least: Math.min(...sizes), most: Math.max(...sizes) };
}

/**
 * @param {Query} query
 * @param {Kind} kind
 */
export function puzzleOf(query, kind) {
  const { least, most } = sizesOf(kind);
  const n = query.whole("n", usualSize[kind], least, most);
  return { n, level: query.choice("level", about.puzzles[kind][n]), seed: query.whole("seed", 1, 0, about.limits.seed) };
}

/**
 * @param {Query} query
 * @param {Kind} kind
 */
export function puzzleSettings(query, kind) {
  const { n, level } = puzzleOf(query, kind);
  const levels = [...new Set(Object.values(about.puzzles[kind]).flat())];
  const options = levels.map((value) => ({ value, label: capital(t(`puzzle.level.${value}`)), disabled: !about.puzzles[kind][n].includes(value) }));
  const label = kind === "magic" ? t("web.control.order") : t("web.control.size");
  return [
    stepper({ name: "n", label, value: n, ...sizesOf(kind), resets: newGame }),
    segments({ name: "level", label: t("web.game.level"), value: level, options, resets: newGame }),
  ];
}
