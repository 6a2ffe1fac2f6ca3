/** The parts of a support case that travellers and staff both see. */

import { h } from "../core/dom.js";
import { joined, moment } from "../core/format.js";
import { local, t } from "../core/words.js";
import { badge } from "../ui/controls.js";
import { facts } from "../ui/layout.js";

const TONES = /** @type {const} */ ({ open: "warn", answered: "good", closed: "neutral" });
const FACTS = /** @type {const} */ (["who", "what", "when", "where", "outcome"]);

export const CATEGORIES = /** @type {const} */ ([
  "question",
  "complaint",
  "refund_dispute",
  "lost_baggage",
  "special_assistance",
  "suggestion",
]);

/** @param {Api.Case} supportCase */
export function caseStatus({ status }) {
  return badge(t(`case.${status}`), TONES[status]);
}

/** @param {Api.Case} supportCase */
export function caseLine(supportCase) {
  return joined(supportCase.id, local(supportCase, "team_name"), moment(supportCase.created_at));
}

/** @param {Api.Case} supportCase */
export function caseView(supportCase) {
  const { category, summary, answer, answered_at: answered } = supportCase;
  return [
    h(
      "div.entry",
      h("div.grow", h("h2", t(`category.${category}`)), h("small", caseLine(supportCase))),
      caseStatus(supportCase),
    ),
    h("p.prose", summary),
    facts(caseFacts(supportCase)),
    answer &&
      h(
        "blockquote.answer",
        h("p.eyebrow", joined(t("chat.staff"), answered && moment(answered))),
        h("p.prose", answer),
      ),
  ];
}

/**
 * The facts that the summary does not already spell out.
 * @param {Api.Case} supportCase
 * @returns {[string, string][]}
 */
export function caseFacts(supportCase) {
  const told = FACTS.map((name) => {
    const value = supportCase[name] ?? "";
    return /** @type {[string, string]} */ ([
      t(`detail.${name}`),
      name === "what" && supportCase.summary.includes(value) ? "" : value,
    ]);
  });
  return [...told, [t("detail.booking_ids"), supportCase.booking_ids.join(", ")]];
}
