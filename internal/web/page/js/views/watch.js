// Watch: one method, step by step.

import { about } from "../lib/about.js";
import { get } from "../lib/api.js";
import { html, setChildren } from "../lib/dom.js";
import { capital, grouped, methodName, t } from "../lib/i18n.js";
import { replay } from "../lib/replay.js";
import { go } from "../lib/route.js";
import { board } from "../parts/board.js";
import { button, labelled, reseed, segments, select, stepper, taskSetting } from "../parts/controls.js";
import { insights } from "../parts/insights.js";
import { note, side, stage } from "../parts/panel.js";
import { keysNote, Player } from "../parts/player.js";
import { positionOf } from "../parts/search-board.js";

/**
 * @import { Replay } from "../lib/replay.js"
 * @import { Query } from "../lib/route.js"
 */

const resets = { step: undefined, limit: undefined };
const usualLimit = 6000;
const choices = {
  start: ["random", "greedy"],
  fitness: ["pairs", "queens"],
  selection: ["tournament", "roulette", "rank"],
};

/** @param {Query} query */
function stateOf(query) {
  const watchable = about.methods.filter(({ unit }) => unit);
  const name = query.choice("method", watchable.map(({ method }) => method), "backtrack");
  const info = watchable.find(({ method }) => method === name) ?? watchable[0];
  return {
    info,
    n: query.whole("n", 8, 1, about.limits.trace),
    task: info.lists ? query.choice("task", ["one", "all"]) : "one",
    seed: query.whole("seed", 1, 0, about.limits.seed),
    limit: query.whole("limit", usualLimit, 1, about.limits.steps),
    start: name === "min-conflicts" ? query.choice("start", choices.start) : undefined,
    genetics: name === "genetic" ? geneticsOf(query) : undefined,
  };
}

/** @param {Query} query */
function geneticsOf(query) {
  const usual = about.genetics;
  const population = query.whole("population", usual.population, 2, about.limits.population);
  return {
    population,
    elite: query.whole("elite", usual.elite, 0, population - 1),
    crossover: query.number("crossover", usual.crossover, 0, 1),
    mutation: query.number("mutation", usual.mutation, 0, 1),
    fitness: query.choice("fitness", choices.fitness, usual.fitness),
    selection: query.choice("selection", choices.selection, usual.selection),
    tournament: query.whole("tournament", usual.tournament, 1, population),
  };
}

/**
 * @param {keyof typeof choices} name
 * @param {string} value
 */
function choiceSetting(name, value) {
  return { name, value, resets, label: t(`web.setting.${name}`), options: labelled(`web.choice.${name}`, choices[name]) };
}

/** @param {Query} query */
export function settings(query) {
  const { info, n, task, start, genetics } = stateOf(query);
  const options = about.methods.map(({ method, unit }) =>
    ({ value: method, label: unit ? methodName(method) : t("web.watch.noSteps", { Method: methodName(method) }), disabled: !unit }));
  return [
    select({ name: "method", label: t("web.control.method"), value: info.method, options, resets }),
    stepper({ name: "n", label: t("web.control.size"), value: n, least: 1, most: about.limits.trace, resets }),
    info.lists && taskSetting(task, resets),
    start && segments(choiceSetting("start", start)),
    genetics && geneticSettings(genetics),
    info.seeded && reseed(t("web.control.reseed"), resets),
    keysNote(),
  ];
}

/** @param {ReturnType<typeof geneticsOf>} genetics */
function geneticSettings(genetics) {
  /** @type {(name: "population" | "elite" | "crossover" | "mutation" | "tournament", least: number, most: number, step: number) => HTMLElement} */
  const number = (name, least, most, step) => {
    const element = stepper({ name, label: t(`web.setting.${name}`), value: genetics[name], least, most, step, resets });
    element.classList.add("half");
    return element;
  };
  return [
    number("population", 2, about.limits.population, 10),
    number("elite", 0, genetics.population - 1, 1),
    number("crossover", 0, 1, 0.1),
    number("mutation", 0, 1, 0.1),
    select(choiceSetting("fitness", genetics.fitness)),
    select(choiceSetting("selection", genetics.selection)),
    genetics.selection === "tournament" && number("tournament", 1, genetics.population, 1),
  ];
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function content(query, signal) {
  const { info: { method }, genetics, ...parameters } = stateOf(query);
  const search = replay(await get("queens/trace", { method, ...parameters, ...genetics }, signal));
  const panelsAt = insights(search);
  const [picture, sentence, ending, panels] = [html("div"), html("p", { id: "sentence", class: "sentence" }), endingOf(search), side()];
  const last = search.steps.length;

  /** @param {number} step */
  const show = (step) => {
    const frame = search.frames[step];
    setChildren(picture, board(positionOf(frame)));
    setChildren(panels, panelsAt(step));
    ending.hidden = step < last;
    return (sentence.textContent = capital(frame.step?.text ?? t(`methods.idea.${method}`)));
  };
  const player = new Player({ last, speeds: [1, 2, 5, 15, 60, 300, 2000], usualSpeed: 5, show, signal });
  return [stage(picture, sentence, player.element, ending), panels];
}

/**
 * Says why the steps end where they do.
 * @param {Replay} search
 */
function endingOf({ n, cut, steps, frames }) {
  const found = frames[steps.length].counts.solution ?? 0;
  const more = () => go({ limit: about.limits.steps, step: steps.length });
  let text = found ? t("web.watch.finished", { Count: grouped(found) }) : capital(t("queens.error.none", { N: n }));
  if (cut) text = t("web.watch.cut", { Count: grouped(steps.length) });
  return html("div", { id: "ending", class: "row" },
    note(text),
    cut && steps.length < about.limits.steps && button("more", [t("web.watch.more")], more, { class: "small" }));
}
