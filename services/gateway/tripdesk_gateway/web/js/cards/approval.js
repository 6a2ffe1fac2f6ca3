/** The card on which a traveller sees exactly what will be written, and agrees to it or not. */

import { h } from "../core/dom.js";
import { clock, dayAndClock, joined, moment, money, nightsOf } from "../core/format.js";
import { local, t } from "../core/words.js";
import { button, notice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { facts, plain } from "../ui/layout.js";
import { caseFacts } from "./case.js";
import { cancelTerms, changeTerms, classOf } from "./ticket.js";

/**
 * @param {Api.Approval} approval
 * @param {(approve: boolean) => unknown} [answer] Left out for a card that is no longer pending.
 */
export function approvalCard(approval, answer) {
  const { kind, items, lines, total, warnings, repriced, expires_at: expires } = approval;
  const title = answer ? t(`approval.${kind}`) : t("approval.past");
  return h(
    "div.approval",
    { role: "group", "aria-label": title, "data-pending": Boolean(answer) },
    h(
      "div.approval-head",
      icon("shield"),
      h("strong", title),
      answer && expires && h("small", t("approval.expires", { time: moment(expires) })),
    ),
    h(
      "div.approval-body.stack",
      repriced && notice("warn", t("approval.repriced")),
      kind === "quote"
        ? items.map((item, index) =>
            quotedItem(
              item,
              lines.filter((line) => line.item === index),
            ),
          )
        : details(approval),
      warnings.map((warning) => notice("warn", local(warning, "text"))),
      total && totalLine(total),
    ),
    answer &&
      h(
        "div.approval-foot",
        h("small", t("approval.promise")),
        button(t("approval.decline"), () => answer(false)),
        button(t("approval.approve"), () => answer(true), { look: "primary", icon: "check" }),
      ),
  );
}

/**
 * A quote straight from the booking service, in the shape the agent gives its own.
 * @param {Api.Quote} quote
 * @param {boolean} repriced
 * @returns {Api.Approval}
 */
export function asApproval(quote, repriced) {
  return { ...quote, kind: "quote", repriced, details: {} };
}

/**
 * @param {Api.QuotedItem} item
 * @param {Api.QuoteLine[]} lines
 */
function quotedItem({ action, before, after, quantity, travellers }, lines) {
  return h(
    "div.quoted",
    h(
      "div.quoted-sides",
      before &&
        side(t(after ? "approval.before" : "approval.cancel"), before, before.quantity, "before"),
      before && after && icon("next"),
      after &&
        side(t(action === "book" ? "approval.book" : "approval.after"), after, quantity, "after"),
    ),
    travellers.length > 0 && h("small", t("approval.travellers", { names: travellers.join(", ") })),
    h(
      "dl.amounts",
      lines.map((line) =>
        h("div", h("dt", local(line, "description")), h("dd", money(line.amount))),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {import("./ticket.js").Product} product
 * @param {number} count
 * @param {"before" | "after"} which
 */
function side(label, product, count, which) {
  return h(
    "div.quoted-side",
    { class: which },
    h("span.eyebrow", icon(product.kind), label),
    h("strong", local(product, "title")),
    h(
      "span",
      `${dayAndClock(product.start)} – ${nightsOf(product) ? dayAndClock(product.end) : clock(product.end)}`,
    ),
    h(
      "small",
      joined(
        t(`quantity.${product.kind}`, { count }),
        classOf(product),
        local(product.terms, "name"),
        "id" in product && product.id,
      ),
    ),
    which === "after" && h("small", joined(cancelTerms(product.terms), changeTerms(product.terms))),
  );
}

/** @param {Api.Money} total */
function totalLine(total) {
  const refund = Number(total.amount) < 0;
  return h(
    "p.total",
    { "data-refund": refund },
    h("span", t(refund ? "approval.refund" : "approval.total")),
    h("b", money(total, "never")),
  );
}

/**
 * What a case or an outside tool will be sent.
 * @param {Api.Approval} approval
 */
function details({ kind, summary, details: sent }) {
  if (kind === "tool") {
    const given = Object.entries(sent.arguments ?? {});
    return [h("code", summary), facts(given.map(([name, value]) => [name, plain(value)]))];
  }
  const proposed = /** @type {Api.Case} */ (sent);
  return [
    h("p.prose", summary),
    facts([
      [t("detail.category"), t(`category.${proposed.category}`)],
      [t("detail.team"), local(proposed, "team_name")],
      ...caseFacts(proposed),
    ]),
  ];
}
