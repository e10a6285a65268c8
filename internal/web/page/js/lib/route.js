// The address, as #/VIEW?NAME=VALUE&... It never reaches the server.

import { clamp } from "./numbers.js";

/** @typedef {Record<string, string | number | undefined>} Changes Undefined removes a parameter. */

/** The parameters of an address. Anyone may have edited it, so each getter has a fallback. */
export class Query extends URLSearchParams {
  /**
   * @param {string} name
   * @param {number} fallback
   * @param {number} least
   * @param {number} most
   */
  number(name, fallback, least, most) {
    const value = Number.parseFloat(this.get(name) ?? "");
    return clamp(Number.isFinite(value) ? value : fallback, least, most);
  }

  /**
   * @param {string} name
   * @param {number} fallback
   * @param {number} least
   * @param {number} most
   */
  whole(name, fallback, least, most) {
    return Math.round(this.number(name, fallback, least, most));
  }

  /**
   * @param {string} name
   * @param {string[]} choices
   * @param {string} [fallback]
   */
  choice(name, choices, fallback = choices[0]) {
    return choices.find((choice) => choice === this.get(name)) ?? fallback;
  }
}

export function currentRoute() {
  const [, name, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? ["", "", ""];
  return { name, query: new Query(search) };
}

/**
 * @param {string} name
 * @param {Changes} changes
 * @param {Query} [query]
 */
export function addressOf(name, changes, query = new Query()) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || value === "") query.delete(key);
    else query.set(key, String(value));
  }
  return `#/${name}?${query}`.replace(/\?$/, "");
}

/** @param {Changes} changes */
function changedAddress(changes) {
  const { name, query } = currentRoute();
  return addressOf(name || "solutions", changes, query);
}

/**
 * Changes the address, as a step that Back undoes, and shows the view anew.
 * @param {Changes} changes
 */
export function go(changes) {
  const address = changedAddress(changes);
  if (address !== location.hash) history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Notes in the address what the view shows already.
 * @param {Changes} changes
 */
export function amend(changes) {
  history.replaceState(null, "", changedAddress(changes));
}

/** @param {() => void} listener */
export function onNavigate(listener) {
  addEventListener("popstate", listener);
}
