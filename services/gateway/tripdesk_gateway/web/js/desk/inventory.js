/** Imports the operator's inventory: always a dry run first, and the real one on request. */

import { getAll, multipart, send, withQuery } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { ApiError, explain } from "../core/failures.js";
import { number } from "../core/format.js";
import { t, wordFor } from "../core/words.js";
import { badge, button, linkButton, notice, segmented } from "../ui/controls.js";
import { checkbox, dropZone } from "../ui/forms.js";
import { page, table } from "../ui/layout.js";
import { loaded, loading } from "../ui/states.js";

const COUNTS = /** @type {const} */ (["created", "updated", "unchanged"]);

export function screen() {
  const content = loaded(
    () => getAll("/api/inventory"),
    (/** @type {Api.Layout[]} */ layouts) => {
      const chosen = h("div.stack");
      const kinds = [...layouts.map(({ kind }) => kind), "legacy"];
      const show = (/** @type {string} */ kind) =>
        fill(
          chosen,
          importer(
            kind,
            layouts.find((layout) => layout.kind === kind),
          ),
        );
      show(kinds[0]);
      return [
        segmented(
          t("inventory.kind"),
          kinds.map((kind) => [kind, wordFor("stock", kind)]),
          kinds[0],
          show,
        ),
        chosen,
      ];
    },
  );
  return page({ title: t("inventory.title"), lead: t("inventory.lead") }, content);
}

/**
 * @param {string} kind
 * @param {Api.Layout} [layout] The tutorial database has none.
 */
function importer(kind, layout) {
  const outcome = h("div.stack", { "aria-live": "polite" });
  const stored = h("strong", layout && t("inventory.stored", { count: number(layout.stored) }));
  // A dry run speaks only for the choice that it was made with.
  const shift = checkbox(t("inventory.shift"), { checked: true, onchange: () => fill(outcome) });

  /**
   * @param {File} file
   * @param {boolean} dryRun
   */
  async function run(file, dryRun) {
    const fields = {
      dry_run: String(dryRun),
      shift_to_today: layout ? "" : String(shift.matches(":has(:checked)")),
    };
    fill(outcome, loading());
    try {
      /** @type {Api.ImportReport} */
      const report = await send("POST", `/api/inventory/${kind}`, multipart([file], fields));
      const proceed =
        dryRun &&
        h(
          "div.row",
          button(t("inventory.import"), () => run(file, false), { look: "primary", icon: "check" }),
        );
      fill(outcome, reportView(report, file.name), proceed);
    } catch (error) {
      return fill(outcome, refusal(error, file.name));
    }
    if (!layout || dryRun) return;
    /** @type {Api.Layout[]} */
    const layouts = await getAll("/api/inventory");
    layout.stored = layouts.find((fresh) => fresh.kind === kind)?.stored ?? 0;
    fill(stored, t("inventory.stored", { count: number(layout.stored) }));
  }

  const templates = ["csv", "xlsx"].map((format) =>
    linkButton(
      t("inventory.template", { format: format.toUpperCase() }),
      withQuery(`/api/inventory/templates/${kind}`, { format }),
      { icon: "download" },
    ),
  );
  return [
    layout ? h("div.page-head", stored, h("div.row", templates)) : shift,
    dropZone(
      t(layout ? "inventory.tableHint" : "inventory.legacyHint"),
      ([file]) => run(file, true),
      {},
    ),
    outcome,
    layout && h("details", h("summary", t("inventory.columns")), columnTable(layout.columns)),
  ];
}

/** @param {Api.Column[]} columns */
function columnTable(columns) {
  return table(columns, [
    [
      t("inventory.column"),
      ({ name, required }) =>
        h("div.row", h("code", name), required && badge(t("inventory.required"), "info")),
    ],
    [t("inventory.meaning"), ({ help }) => help],
    [t("inventory.example"), ({ examples }) => examples.find(Boolean)],
  ]);
}

/**
 * @param {Api.ImportReport} report
 * @param {string} file
 */
function reportView(report, file) {
  const { dry_run: dryRun, rows: count, assumptions } = report;
  const records = [...new Set(COUNTS.flatMap((how) => Object.keys(report[how])))];
  /** @type {[string, (record: string) => string][]} */
  const counts = COUNTS.map((how) => [
    t(`inventory.${how}`),
    (record) => number(report[how][record] ?? 0),
  ]);
  return [
    notice(
      dryRun ? "info" : "good",
      t(dryRun ? "inventory.checked" : "inventory.imported", { file, count }),
    ),
    records.length > 0 &&
      table(records, [[t("inventory.what"), (record) => wordFor("stock", record)], ...counts]),
    assumptions.length > 0 &&
      notice(
        "warn",
        h("strong", t("inventory.assumptions")),
        h(
          "ul.bullets",
          assumptions.map((text) => h("li", text)),
        ),
      ),
  ];
}

/**
 * @param {unknown} error
 * @param {string} file
 */
function refusal(error, file) {
  if (!(error instanceof ApiError && error.code === "import_refused"))
    return notice("bad", explain(error));
  const { errors, count } = /** @type {{errors: Api.CellError[], count: number}} */ (error.facts);
  return [
    notice("bad", t("inventory.refused", { file, count })),
    table(errors, [
      [t("inventory.line"), ({ line }) => line],
      [t("inventory.column"), ({ column }) => h("code", column)],
      [t("inventory.mistake"), ({ message }) => message],
    ]),
  ];
}
