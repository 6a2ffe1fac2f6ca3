/** Pages, panels, tables and lists of facts. */

import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @param {{title: string, lead?: string, actions?: Child}} head
 * @param {...Child} content
 */
export function page({ title, lead, actions }, ...content) {
  const words = h("div", h("h1", title), lead && h("p.muted", lead));
  return h("div.page", h("div.page-head", words, actions && h("div.row", actions)), ...content);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function panel(title, ...content) {
  return h("section.panel.stack", h("h2", title), ...content);
}

/**
 * On a phone each row becomes a card, and each cell shows its column's name.
 * @template Row
 * @param {Row[]} rows
 * @param {[heading: string, cell: (row: Row) => Child][]} columns
 */
export function table(rows, columns) {
  const cells = (/** @type {Row} */ row) =>
    columns.map(([heading, cell]) => h("td", { "data-label": heading }, h("div", cell(row))));
  return h(
    "table.records",
    h(
      "thead",
      h(
        "tr",
        columns.map(([heading]) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      rows.map((row) => h("tr", cells(row))),
    ),
  );
}

/**
 * Names and values. A fact with no value is left out.
 * @param {[name: string, value: Child][]} pairs
 */
export function facts(pairs) {
  const known = pairs.filter(([, value]) => value || value === 0);
  return h(
    "dl.facts",
    known.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

/**
 * Any JSON value as text.
 * @param {unknown} value
 */
export function plain(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}
