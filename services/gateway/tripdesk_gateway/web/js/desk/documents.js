/** The policy documents, and a search that shows what each retrieval stage ranked. */

import { placeIn } from "../cards/citations.js";
import { getAll, send, session } from "../core/api.js";
import { fill, h, uniqueId } from "../core/dom.js";
import { joined, number } from "../core/format.js";
import { go, path } from "../core/navigation.js";
import { t } from "../core/words.js";
import { badge, button, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { documentShelf } from "../ui/documents.js";
import { field, form, input } from "../ui/forms.js";
import { page, panel } from "../ui/layout.js";
import { empty } from "../ui/states.js";

const RANKS_SHOWN = 5;

/** @param {import("../core/navigation.js").Visit} visit */
export function screen({ query, signal }) {
  const collection = query.get("collection") || "default";
  const shelf = {
    address: "/api/policy/documents",
    where: { collection },
    notes: warnings,
    signal,
  };
  return page(
    {
      title: t("documents.title"),
      lead: t("documents.lead"),
      actions: collectionChooser(collection),
    },
    searchPanel(collection),
    session.user?.role === "admin"
      ? documentShelf(shelf)
      : notice("info", t("documents.adminOnly")),
  );
}

/** @param {string} current */
function collectionChooser(current) {
  const known = h("datalist", { id: uniqueId() });
  // Only suggestions: any name may be typed, and the shelf reports the service's failures.
  getAll("/api/policy/collections").then(
    (/** @type {Api.CollectionSummary[]} */ all) =>
      fill(
        known,
        all.map(({ name }) => h("option", { value: name })),
      ),
    () => {},
  );
  return form({
    fields: [
      field(
        t("documents.collection"),
        input("collection", { value: current, maxlength: 64, list: known.id, autocomplete: "off" }),
      ),
      known,
    ],
    inline: true,
    submit: t("documents.switch"),
    action: ({ collection }) => go(path`/app/documents?collection=${collection.trim()}`),
  });
}

/**
 * @param {Api.Document} file
 * @param {() => Promise<void>} reload
 */
function warnings(file, reload) {
  if (!file.warnings.length) return null;
  const shown = file.warnings.map((warning) => {
    const accept = () =>
      send("POST", path`/api/policy/documents/${file.id}/warnings/${warning.id}/accept`).then(
        reload,
      );
    return notice(
      "warn",
      h("strong", joined(t(`warning.${warning.kind}`), placeIn(warning))),
      h("p", warning.detail),
      warning.quote && h("blockquote.prose.small", warning.quote),
      warning.held &&
        h("div.row", badge(t("documents.held"), "bad"), button(t("documents.accept"), accept)),
    );
  });
  const held = file.warnings.some((warning) => warning.held);
  return h(
    "details",
    { open: held },
    h("summary", t("documents.warnings", { count: shown.length })),
    h("div.stack.tight", shown),
  );
}

/** @param {string} collection */
function searchPanel(collection) {
  const results = h("div.stack", { "aria-live": "polite" });
  /** @param {Record<string, string>} values */
  async function search({ query }) {
    /** @type {Api.SearchReply} */
    const { items, stages } = await send("POST", "/api/policy/search", {
      query,
      collection,
      k: RANKS_SHOWN,
      explain: true,
    });
    const final = items.map(({ id }) => id);
    const columns = stages.map(({ stage, items: hits, ms }) =>
      ranking(t(`retrieval.${stage}`), `${number(ms, 1)} ms`, hits, final),
    );
    fill(
      results,
      items.length
        ? [
            h("small", t("documents.legend")),
            h("div.rankings", columns, ranking(t("retrieval.final"), "", items, final)),
          ]
        : empty("search", t("documents.noHits")),
    );
  }
  const question = input("query", {
    type: "search",
    required: true,
    maxlength: 2000,
    placeholder: t("opener.document"),
  });
  return panel(
    t("documents.try"),
    form({
      fields: field(t("inbox.question"), question),
      inline: true,
      submit: t("action.search"),
      action: search,
    }),
    results,
  );
}

/**
 * A passage that reached the final list carries that place's number and colour in every column.
 * @param {string} name
 * @param {string} took
 * @param {Api.Hit[]} hits
 * @param {string[]} final
 */
function ranking(name, took, hits, final) {
  const rows = hits.slice(0, RANKS_SHOWN).map((hit) => {
    const place = final.indexOf(hit.id);
    const onclick = () =>
      openDialog(hit.document, () => [h("p.muted", placeIn(hit)), h("blockquote.prose", hit.text)]);
    return h(
      "li",
      h(
        "button.hit",
        { type: "button", onclick, "data-hue": place >= 0 && place },
        h("b", place >= 0 ? place + 1 : "–"),
        h("span", hit.section.split(" > ").at(-1) || hit.text),
        h("small", joined(hit.score.toFixed(2), hit.document)),
      ),
    );
  });
  return h(
    "div.stack.tight",
    h("h3", name, " ", h("small", took)),
    rows.length ? h("ol.stack.tight", rows) : h("small", t("documents.noHits")),
  );
}
