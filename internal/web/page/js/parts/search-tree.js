// Draws the part of a search tree that was visited last.

import { classes, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pathTo } from "../lib/replay.js";

/** @import { Replay, TreeNode } from "../lib/replay.js" */

const mostLeaves = 11;
const spacing = { across: 26, down: 30 };

/**
 * @param {Replay} search
 * @param {number} step
 */
export function searchTree(search, step) {
  const frame = search.frames[step];
  const xOf = layOut(recentLeaves(search.nodes, frame.counts.place ?? 0));
  const stack = new Set(pathTo(frame.top));
  const width = mostLeaves * spacing.across;
  /** @param {TreeNode | undefined} node */
  const pointOf = (node) => (node ? [width / 2 + (xOf.get(node) ?? 0), node.depth * spacing.down] : [width / 2, 6]);
  /** @param {TreeNode} node */
  const lookOf = (node) => classes({ current: stack.has(node), solved: node.solvedAt && node.solvedAt <= step });

  const nodes = [...xOf.keys()];
  const viewBox = `0 0 ${width} ${search.n * spacing.down + 14}`;
  return svg("svg", { class: "tree", viewBox, role: "img", "aria-label": t("web.watch.treeNote") },
    nodes.map((node) => svg("path", { class: lookOf(node), d: `M${pointOf(node.parent)}L${pointOf(node)}` })),
    svg("circle", { class: "root", cx: width / 2, cy: 6, r: 4 }),
    nodes.map((node) => svg("g", { class: lookOf(node), transform: `translate(${pointOf(node)})` },
      svg("rect", { x: -10.5, y: -10.5, width: 21, height: 21, rx: lookOf(node).includes("solved") ? 3 : 10.5 }),
      svg("text", {}, node.cell[1]))));
}

/**
 * Nodes come in the order of a depth-first walk, so a leaf is one that the next does not hang from.
 * @param {TreeNode[]} nodes
 * @param {number} visited how many of them there are so far
 */
function recentLeaves(nodes, visited) {
  const leaves = [];
  for (let i = visited - 1; i >= 0 && leaves.length < mostLeaves; i--) {
    if (i === visited - 1 || nodes[i + 1].parent !== nodes[i]) leaves.unshift(nodes[i]);
  }
  return leaves;
}

/**
 * Sets the leaves side by side around 0, and each ancestor midway above its own.
 * @param {TreeNode[]} leaves
 */
function layOut(leaves) {
  /** @type {Map<TreeNode, number>} */
  const leftmost = new Map();
  /** @type {Map<TreeNode, number>} */
  const xOf = new Map();
  leaves.forEach((leaf, i) => {
    const x = (i - (leaves.length - 1) / 2) * spacing.across;
    for (const node of pathTo(leaf)) {
      const left = leftmost.get(node) ?? x;
      leftmost.set(node, left);
      xOf.set(node, (left + x) / 2);
    }
  });
  return xOf;
}
