// The views, in the order of their tabs. Each has the messages web.NAME.tab, .title and .lead.

import * as build from "./build.js";
import * as check from "./check.js";
import * as play from "./play.js";
import * as puzzle from "./puzzle.js";
import * as race from "./race.js";
import * as regions from "./regions.js";
import * as solutions from "./solutions.js";
import * as torus from "./torus.js";
import * as watch from "./watch.js";
import * as worksheet from "./worksheet.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Query } from "../lib/route.js"
 *
 * @typedef {object} View
 * @property {(query: Query) => Children} settings its controls, which need no request
 * @property {(query: Query, signal: AbortSignal) => Promise<Node[]>} content the signal ends when the address changes
 */

export const groups = {
  queens: { solutions, watch, race, play, regions },
  magic: { build, torus, check, puzzle, worksheet },
};

/** @type {Record<string, View>} */
export const views = { ...groups.queens, ...groups.magic };
