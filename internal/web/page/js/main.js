// Starts the page, and shows the view that the address names.
//
// All state is in the address. A control changes the address, and the view is
// then made anew from it, so links and Back need no code of their own.

import { loadAbout } from "./lib/about.js";
import { byId, keepingFocus, patchChildren } from "./lib/dom.js";
import { t, useLanguage } from "./lib/i18n.js";
import { applyTheme, preferredLanguage } from "./lib/preferences.js";
import { currentRoute, onNavigate } from "./lib/route.js";
import { header } from "./parts/header.js";
import { problem } from "./parts/panel.js";
import { views } from "./views/index.js";

/** Ends the requests and animations of the view on show. */
let showing = new AbortController();

/** @param {AbortSignal} signal */
async function show(signal) {
  const { name: asked, query } = currentRoute();
  const name = Object.hasOwn(views, asked) ? asked : "solutions";
  await Promise.all([useLanguage(preferredLanguage(query)), loadAbout()]);
  signal.throwIfAborted();

  showFrame(name);
  keepingFocus(() => patchChildren(byId("settings"), views[name].settings(query)));
  const content = await views[name].content(query, signal);
  signal.throwIfAborted();
  keepingFocus(() => byId("content").replaceChildren(...content));
}

/** @param {string} name */
function showFrame(name) {
  const main = byId("main");
  const title = t(`web.${name}.title`);
  document.title = `${title} · luoshu`;
  byId("title").textContent = title;
  byId("lead").textContent = t(`web.${name}.lead`);
  keepingFocus(() => patchChildren(byId("header"), header(name)));
  if (main.dataset.view === name) return;

  byId("settings").replaceChildren();
  byId("content").replaceChildren();
  if (main.dataset.view) byId("title").focus();
  main.dataset.view = name;
}

function refresh() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  byId("main").setAttribute("aria-busy", "true");
  // The wait lets a Tab that changed a field move the focus first.
  setTimeout(async () => {
    try {
      await show(signal);
    } catch (error) {
      if (!signal.aborted) byId("content").replaceChildren(problem(error));
    }
    if (!signal.aborted) byId("main").setAttribute("aria-busy", "false");
  });
}

applyTheme();
onNavigate(refresh);
refresh();
