// Buttons and fields. Each has an id, by which it keeps the focus when its view is made anew.

import { about } from "../lib/about.js";
import { apiAddress } from "../lib/api.js";
import { html } from "../lib/dom.js";
import { capital, t } from "../lib/i18n.js";
import { clamp, randomUpTo } from "../lib/numbers.js";
import { go } from "../lib/route.js";
import { icon } from "./icons.js";

/**
 * @import { Parameters } from "../lib/api.js"
 * @import { Attributes, Children } from "../lib/dom.js"
 * @import { Changes } from "../lib/route.js"
 * @import { IconName } from "./icons.js"
 *
 * @typedef {object} Setting a field for one parameter of the address
 * @property {string} name the parameter
 * @property {string} label
 * @property {Changes} [resets] what a new value makes pointless
 *
 * @typedef {{value: string, label: string, disabled?: boolean, needs?: Changes}} Option choosing it also makes the changes that it needs
 */

/**
 * @param {string} id
 * @param {Children} content
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(id, content, action, attributes = {}) {
  const element = html("button", { id, type: "button", ...attributes }, content);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
  return element;
}

/**
 * @param {string} id
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(id, name, label, action) {
  return button(id, [icon(name)], action, { class: "square-button", "aria-label": label, title: label });
}

/**
 * Unlike the disabled attribute, this lets a button keep the keyboard's focus.
 * @param {HTMLButtonElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
  return element;
}

/** @param {Children} children */
export function row(...children) {
  return html("div", { class: "row" }, children);
}

/**
 * @param {string} id of the control
 * @param {string} label
 * @param {Children} control
 */
export function field(id, label, ...control) {
  return html("div", { class: "field" }, html("label", { for: id }, label), control);
}

/**
 * A number between two buttons that step it.
 * @param {Setting & {value: number, least: number, most: number, step?: number}} setting
 */
export function stepper({ name, label, resets, value, least, most, step = 1 }) {
  const input = html("input", { id: name, type: "number", value, min: least, max: most, step: step < 1 ? "any" : 1 });
  /** @param {number} change */
  const commit = (change) => {
    const typed = Number.isFinite(input.valueAsNumber) ? input.valueAsNumber : value;
    input.valueAsNumber = Number(clamp(typed + change, least, most).toFixed(step < 1 ? 2 : 0));
    go({ ...resets, [name]: input.value });
  };
  input.addEventListener("change", () => commit(0));
  return field(name, label, html("div", { class: "stepper" },
    enable(iconButton(`${name}-less`, "minus", t("web.control.less", { Name: label }), () => commit(-step)), value > least),
    input,
    enable(iconButton(`${name}-more`, "plus", t("web.control.more", { Name: label }), () => commit(step)), value < most)));
}

/**
 * @param {Option[]} options
 * @param {string} chosen
 */
export function optionsOf(options, chosen) {
  return options.map(({ value, label, disabled }) => html("option", { value, disabled, selected: value === chosen }, label));
}

/** @param {Setting & {value: string, options: Option[]}} setting */
export function select({ name, label, resets, value, options }) {
  const element = html("select", { id: name }, optionsOf(options, value));
  element.addEventListener("change", () => go({ ...resets, ...options[element.selectedIndex].needs, [name]: element.value }));
  return field(name, label, element);
}

/** @param {Setting & {value: string, placeholder?: string}} setting */
export function textField({ name, label, value, placeholder }) {
  const element = html("input", { id: `text-${name}`, value, placeholder, maxlength: 120 });
  element.addEventListener("change", () => go({ [name]: element.value }));
  return field(element.id, label, element);
}

/**
 * A few choices side by side.
 * @param {Setting & {value: string, options: Option[]}} setting
 */
export function segments({ name, label, resets, value, options }) {
  /** @param {Option} option */
  const segment = (option) => enable(
    button(`${name}-${option.value}`, [option.label], () => go({ ...resets, [name]: option.value }), { "aria-pressed": String(option.value === value) }),
    !option.disabled);
  return html("fieldset", { class: "field" }, html("legend", {}, label), html("div", { class: "segments" }, options.map(segment)));
}

/**
 * Lists all that any order offers, such as its methods. Choosing one that the present order lacks goes to the nearest that has it.
 * @param {Record<number, string[]>} byOrder
 * @param {number} n
 * @param {string} prefix of the messages that label them
 * @returns {Option[]}
 */
export function optionsOfAnyOrder(byOrder, n, prefix) {
  const orders = Object.keys(byOrder).map(Number).sort((a, b) => Math.abs(a - n) - Math.abs(b - n));
  return labelled(prefix, [...new Set(Object.values(byOrder).flat())])
    .map((option) => ({ ...option, needs: { n: orders.find((order) => byOrder[order].includes(option.value)) } }));
}

/**
 * Labels values by the messages under a prefix.
 * @param {string} prefix
 * @param {string[]} values
 * @returns {Option[]}
 */
export function labelled(prefix, values) {
  return values.map((value) => ({ value, label: capital(t(`${prefix}.${value}`)) }));
}

/**
 * Chooses between one solution and all of them.
 * @param {string} value
 * @param {Changes} resets
 */
export function taskSetting(value, resets) {
  const options = [{ value: "one", label: t("web.choice.task.first") }, { value: "all", label: t("web.choice.task.all") }];
  return segments({ name: "task", label: t("web.setting.task"), value, options, resets });
}

/**
 * A button that draws a new seed.
 * @param {string} label
 * @param {Changes} [resets]
 */
export function reseed(label, resets) {
  const draw = () => go({ ...resets, seed: randomUpTo(Math.min(999_999, about.limits.seed)) });
  return button("reseed", [icon("random"), label], draw);
}

/**
 * Links that download an endpoint's result as SVG and as PNG.
 * @param {string} path
 * @param {Parameters} parameters
 */
export function downloads(path, parameters) {
  return ["svg", "png"].map((format) => {
    const name = format.toUpperCase();
    const href = apiAddress(path, { ...parameters, format });
    return html("a", { class: "button small", href, download: true, "aria-label": t("web.control.download", { Format: name }) }, icon("download"), name);
  });
}
