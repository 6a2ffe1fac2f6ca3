/** The sources of an answer. Each opens its passage, with the quoted words marked. */

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { joined } from "../core/format.js";
import { path } from "../core/navigation.js";
import { t } from "../core/words.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { loaded } from "../ui/states.js";

/** @param {Api.Citation[]} citations */
export function citationList(citations) {
  const chips = citations.map((citation, index) =>
    h(
      "li",
      h(
        "button.citation",
        { type: "button", onclick: () => openCitation(citation) },
        h("b", index + 1),
        icon(citation.source === "web" ? "globe" : "document"),
        h("span", joined(citation.document, placeIn(citation))),
      ),
    ),
  );
  return h("ol.citations", { "aria-label": t("citation.sources") }, chips);
}

/** @param {{section: string, page?: number | null}} passage */
export function placeIn({ section, page }) {
  return joined(section, page && t("citation.page", { page }));
}

/** @param {Api.Citation} citation */
function openCitation(citation) {
  const { document: name, quote, url, passage_id: id } = citation;
  /** The document may have been replaced since; the words that were quoted are still known. */
  const read = async () => {
    /** @type {Api.Passage | null} */
    const passage = id ? await get(path`/api/policy/passages/${id}`).catch(() => null) : null;
    return passage?.text ?? quote;
  };
  openDialog(name, () => [
    h("p.muted", joined(t(`citation.${citation.source}`), placeIn(citation))),
    loaded(read, (text) => h("blockquote.prose", marked(text, quote))),
    url &&
      /^https?:\/\//i.test(url) &&
      h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, url),
  ]);
}

/**
 * A quotation may join sentences that lie apart, so each is looked for by itself.
 * @param {string} text
 * @param {string} quote
 */
function marked(text, quote) {
  const sentences = text.split(/(?<=[。！？\n]|[.!?] )/);
  return sentences.map((sentence) => {
    const words = sentence.trim();
    return words.length > 3 && (quote.includes(words) || words.includes(quote))
      ? h("mark", sentence)
      : sentence;
  });
}
