/** Lays a directed graph out in rows, and lights up the path that a turn takes through it. */

import { svg, uniqueId } from "../core/dom.js";

const NODE = { height: 28, letter: 7, padding: 24 };
const GAP = { across: 14, down: 20, lane: 14 };

/**
 * @param {Api.GraphDrawing} graph
 * @param {string} label
 */
export function drawGraph({ nodes, edges, labels = {} }, label) {
  const rows = rowsOf(nodes, edges);
  const textOf = (/** @type {string} */ name) =>
    (labels[name] ?? name).replace(/^(.{26}).{2,}$/s, "$1…");
  const widthOf = (/** @type {string} */ name) => textOf(name).length * NODE.letter + NODE.padding;
  const rowWidth = (/** @type {string[]} */ row) =>
    row.reduce((sum, name) => sum + widthOf(name) + GAP.across, -GAP.across);

  /** @type {Map<string, Box>} */
  const boxes = new Map();
  for (const [row, names] of rows.entries()) {
    let left = -rowWidth(names) / 2;
    for (const name of names) {
      boxes.set(name, {
        x: left + widthOf(name) / 2,
        y: row * (NODE.height + GAP.down),
        half: widthOf(name) / 2,
        row,
      });
      left += widthOf(name) + GAP.across;
    }
  }

  const arrow = uniqueId();
  let reach = Math.max(...rows.map(rowWidth)) / 2;
  const lines = edges.map(([from, to]) => {
    const [a, b] = /** @type {Box[]} */ ([boxes.get(from), boxes.get(to)]);
    const passed = rows.slice(Math.min(a.row, b.row), Math.max(a.row, b.row) + 1);
    const lane = Math.max(...passed.map(rowWidth)) / 2 + GAP.lane + passed.length * 4;
    if (b.row !== a.row + 1) reach = Math.max(reach, lane);
    return svg("path.edge", {
      d: route(a, b, lane),
      "marker-end": `url(#${arrow})`,
      "data-edge": `${from} ${to}`,
    });
  });
  const shapes = [...boxes].map(([name, { x, y, half }]) =>
    svg(
      "g.node",
      { transform: `translate(${x} ${y})`, "data-node": name },
      svg("rect", { x: -half, y: -NODE.height / 2, width: half * 2, height: NODE.height, rx: 8 }),
      svg("title", labels[name] ?? name),
      svg("text", { dy: "0.35em" }, textOf(name)),
    ),
  );

  const [width, height] = [2 * reach + 8, rows.length * (NODE.height + GAP.down)];
  const marker = svg(
    "marker",
    {
      id: arrow,
      viewBox: "0 0 8 8",
      refX: 7,
      refY: 4,
      markerWidth: 7,
      markerHeight: 7,
      markerUnits: "userSpaceOnUse",
      orient: "auto",
    },
    svg("path", { d: "M0 0 8 4 0 8z" }),
  );
  const element = svg(
    "svg.graph",
    {
      viewBox: `${-width / 2} ${-NODE.height * 0.8} ${width} ${height}`,
      width,
      role: "img",
      "aria-label": label,
    },
    marker,
    lines,
    shapes,
  );

  /**
   * @param {string[]} visited In order.
   * @param {boolean} running The last one is still at work.
   */
  function light(visited, running) {
    const taken = visited.slice(1).map((to, index) => `${visited[index]} ${to}`);
    for (const line of lines) line.classList.toggle("lit", taken.includes(line.dataset.edge ?? ""));
    for (const shape of shapes) {
      shape.classList.toggle("lit", visited.includes(shape.dataset.node ?? ""));
      shape.classList.toggle("active", running && visited.at(-1) === shape.dataset.node);
    }
  }
  return { element, light };
}

/** @typedef {{x: number, y: number, half: number, row: number}} Box */

/**
 * Puts each node one row below the deepest node that leads to it, leaving out edges that loop back.
 * @param {string[]} nodes
 * @param {[string, string][]} edges
 */
function rowsOf(nodes, edges) {
  const after = (/** @type {string} */ node) =>
    edges.filter(([from]) => from === node).map(([, to]) => to);
  const seen = new Set();
  /** @type {string[]} */
  const order = [];
  const visit = (/** @type {string} */ node) => {
    if (seen.has(node)) return;
    seen.add(node);
    after(node).forEach(visit);
    order.unshift(node);
  };
  nodes.forEach(visit);

  const depth = Object.fromEntries(order.map((node) => [node, 0]));
  for (const [index, node] of order.entries()) {
    for (const next of after(node))
      if (order.indexOf(next) > index) depth[next] = Math.max(depth[next], depth[node] + 1);
  }
  return Array.from({ length: Math.max(...Object.values(depth)) + 1 }, (_, row) =>
    nodes.filter((node) => depth[node] === row),
  );
}

/**
 * To the next row directly; past rows down the right side; and back up the left.
 * @param {Box} a
 * @param {Box} b
 * @param {number} lane How far from the middle a detour runs.
 */
function route(a, b, lane) {
  if (b.row === a.row + 1) {
    const [top, bottom] = [a.y + NODE.height / 2, b.y - NODE.height / 2];
    return `M${a.x} ${top}C${a.x} ${bottom - 4} ${b.x} ${top} ${b.x} ${bottom}`;
  }
  const side = b.row > a.row ? 1 : -1;
  const [x, corner, from, to] = [side * lane, side * 8, a.y + side * 4, b.y - side * 4];
  return `M${a.x + side * a.half} ${from}H${x - corner}Q${x} ${from} ${x} ${from + corner}V${to - corner}Q${x} ${to} ${x - corner} ${to}H${b.x + side * b.half}`;
}
