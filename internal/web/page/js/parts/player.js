// Plays numbered steps: forward, back, at a speed, or from a timeline.

import { announce, html, setChildren } from "../lib/dom.js";
import { grouped, t } from "../lib/i18n.js";
import { clamp } from "../lib/numbers.js";
import { amend, currentRoute } from "../lib/route.js";
import { enable, iconButton, optionsOf } from "./controls.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Programme
 * @property {number} last the steps run from 0 to this
 * @property {number[]} speeds in steps per second
 * @property {number} usualSpeed
 * @property {(step: number) => string} show draws a step, and returns what a screen reader should say
 * @property {AbortSignal} signal stops it for good
 */

/** Tells of the keys that a player answers to. */
export function keysNote() {
  return html("p", { class: "note aside" }, t("web.player.keys"));
}

export class Player {
  #programme;
  #step = 0;
  #speed;
  /** The animation frame that is waited for, or 0 while paused. */
  #frame = 0;
  #saving = 0;
  #sentence = "";
  #count = html("span", { class: "step-count" });
  #timeline = html("input", { id: "timeline", type: "range", min: 0, "aria-label": t("web.player.timeline") });
  #first = iconButton("first", "first", t("web.player.first"), () => this.seek(0));
  #back = iconButton("back", "back", t("web.player.back"), () => this.seek(this.#step - 1));
  #play = iconButton("play", "play", t("web.player.play"), () => this.#toggle());
  #forward = iconButton("forward", "forward", t("web.player.forward"), () => this.seek(this.#step + 1));
  #last = iconButton("last", "last", t("web.player.last"), () => this.seek(Infinity));

  /** @param {Programme} programme */
  constructor(programme) {
    const { last, speeds, usualSpeed, signal } = programme;
    const { query } = currentRoute();
    this.#programme = programme;
    this.#speed = Number(query.choice("speed", speeds.map(String), String(usualSpeed)));
    this.#play.classList.add("primary");
    this.#timeline.max = String(last);
    this.#timeline.addEventListener("input", () => this.seek(this.#timeline.valueAsNumber));
    this.element = html("div", { class: "player" },
      this.#timeline,
      this.#count,
      html("div", { class: "transport" }, this.#first, this.#back, this.#play, this.#forward, this.#last),
      this.#speedMenu());

    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      clearTimeout(this.#saving);
    });
    this.#show(query.whole("step", 0, 0, last));
  }

  /** @param {number} step */
  seek(step) {
    this.#moveTo(step);
    this.#pause();
  }

  #speedMenu() {
    const options = this.#programme.speeds.map((speed) => ({ value: String(speed), label: t("web.player.perSecond", { Count: speed }) }));
    const onchange = () => {
      this.#speed = Number(menu.value);
      amend({ speed: menu.value });
    };
    const menu = html("select", { id: "speed", "aria-label": t("web.player.speed"), onchange }, optionsOf(options, String(this.#speed)));
    return menu;
  }

  /** @param {number} step */
  #show(step) {
    const { last, show } = this.#programme;
    this.#timeline.valueAsNumber = this.#step = clamp(step, 0, last);
    this.#count.textContent = `${grouped(this.#step)} / ${grouped(last)}`;
    [this.#first, this.#back].forEach((control) => enable(control, this.#step > 0));
    [this.#forward, this.#last].forEach((control) => enable(control, this.#step < last));
    this.#sentence = show(this.#step);
  }

  /** @param {number} step */
  #moveTo(step) {
    this.#show(step);
    if (this.#programme.signal.aborted) return;
    // Safari allows an address about three changes a second.
    this.#saving ||= setTimeout(() => {
      this.#saving = 0;
      amend({ step: this.#step });
    }, 350);
  }

  #toggle() {
    if (this.#frame) return this.#pause();
    this.#moveTo(this.#step === this.#programme.last ? 0 : this.#step + 1);
    this.#labelPlay("pause");
    let [then, due] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      due += (Math.min(now - then, 250) / 1000) * this.#speed; // a hidden tab does not catch up
      then = now;
      if (due >= 1) this.#moveTo(this.#step + Math.floor(due));
      due %= 1;
      if (this.#step < this.#programme.last) this.#frame = requestAnimationFrame(tick);
      else this.#pause();
    };
    return tick();
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#labelPlay("play");
    announce(this.#sentence);
  }

  /** @param {"play" | "pause"} action */
  #labelPlay(action) {
    setChildren(this.#play, icon(action));
    this.#play.title = t(`web.player.${action}`);
    this.#play.setAttribute("aria-label", this.#play.title);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const owner = event.key === " " ? "input, select, button, summary" : "input, select";
    const taken = event.target instanceof Element && event.target.closest(owner);
    if (taken || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " ") this.#toggle();
    else if (event.key === "ArrowLeft") this.seek(this.#step - 1);
    else if (event.key === "ArrowRight") this.seek(this.#step + 1);
    else return;
    event.preventDefault();
  }
}
