import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { remember, toggleTheme } from "../lib/preferences.js";
import { addressOf, currentRoute, go } from "../lib/route.js";
import { groups } from "../views/index.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";

/** @param {string} current the view on show */
export function header(current) {
  const lang = currentRoute().query.get("lang") ?? undefined;
  /** @param {string} name */
  const link = (name) =>
    html("a", { id: `to-${name}`, href: addressOf(name, { lang }), "aria-current": name === current && "page" }, t(`web.${name}.tab`));
  /** @param {keyof typeof groups} group */
  const links = (group) =>
    html("div", { class: "tabs", role: "group", "aria-labelledby": `group-${group}` },
      html("span", { class: "group" }, icon(group), html("span", { id: `group-${group}` }, t(`web.frame.${group}`))),
      Object.keys(groups[group]).map(link));

  return [
    html("div", { class: "brand" }, html("img", { src: "icon.svg", alt: "" }), t("web.frame.name")),
    html("nav", { "aria-label": t("web.frame.views") }, links("queens"), links("magic")),
    html("div", { class: "switches" }, languageSwitch(), iconButton("theme", "theme", t("web.frame.theme"), toggleTheme)),
  ];
}

function languageSwitch() {
  const other = document.documentElement.lang === "zh" ? "en" : "zh";
  const onclick = () => {
    remember("lang", other);
    go({ lang: other });
  };
  return html("button", { id: "language", type: "button", lang: other, onclick }, t("web.frame.otherLanguage"));
}
