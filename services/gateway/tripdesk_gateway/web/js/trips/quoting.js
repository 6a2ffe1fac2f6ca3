/** Quotes a change outside the chat, and commits it only from the same approval card. */

import { approvalCard, asApproval } from "../cards/approval.js";
import { send } from "../core/api.js";
import { h } from "../core/dom.js";
import { ApiError, explain } from "../core/failures.js";
import { path } from "../core/navigation.js";
import { local, t } from "../core/words.js";
import { notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox } from "../ui/forms.js";
import { loaded } from "../ui/states.js";
import { toast } from "../ui/toast.js";

/** After these nothing was written, and a fresh quote may well succeed. */
const STALE = ["repriced", "expired", "sold_out"];

/**
 * Asks booking for one quote that covers a booking and whatever depends on it.
 * @param {string} title
 * @param {Partial<Api.ProposalRequest>} request
 * @param {() => unknown} onDone
 */
export function propose(title, request, onDone) {
  /** @type {Map<string, Api.Booking>} */
  const optional = new Map();
  /** @type {Set<string>} */
  const leftOut = new Set();
  const wholeTrip = request.goal === "move" || request.goal === "cancel";

  async function quote() {
    /** @type {Api.Quote} */
    const quoted = await send("POST", "/api/trips/proposals", {
      ...request,
      leave_out: [...leftOut],
    });
    for (const { before } of quoted.items) {
      if (before && (wholeTrip || before.id !== request.booking_id))
        optional.set(before.id, before);
    }
    return quoted;
  }

  /** @type {(quoted: Api.Quote, requote: () => unknown) => import("../core/dom.js").Child} */
  const choices = (quoted, requote) => {
    const boxes = [...optional.values()].map((booking) => {
      const checked = !leftOut.has(booking.id);
      const onchange = () => (
        checked ? leftOut.add(booking.id) : leftOut.delete(booking.id),
        requote()
      );
      return checkbox(local(booking, "title"), {
        checked,
        onchange,
        disabled: checked && quoted.items.length === 1,
      });
    });
    return (
      boxes.length > 0 &&
      h("fieldset", h("legend", t("trips.include")), h("div.stack.tight", boxes))
    );
  };
  askApproval(title, quote, onDone, choices);
}

/**
 * @param {string} title
 * @param {() => Promise<Api.Quote>} quote
 * @param {() => unknown} onDone
 * @param {(quoted: Api.Quote, requote: () => unknown) => import("../core/dom.js").Child} [choices]
 */
export function askApproval(title, quote, onDone, choices) {
  /** @type {ApiError | undefined} */
  let stale;
  openDialog(title, (close) =>
    loaded(quote, (quoted, requote) => {
      /** @param {boolean} approve */
      async function answer(approve) {
        if (!approve) return close();
        try {
          await send("POST", path`/api/quotes/${quoted.id}/commit`);
        } catch (error) {
          if (!(error instanceof ApiError && STALE.includes(error.code))) throw error;
          stale = error;
          return requote();
        }
        close();
        toast(t("trips.done"));
        await onDone();
      }
      const card = approvalCard(asApproval(quoted, stale?.code === "repriced"), answer);
      // The card must not be approved while a quote for other choices is on its way.
      const chooseAgain = () => ((card.inert = true), requote());
      return [
        stale && stale.code !== "repriced" && notice("warn", explain(stale)),
        choices?.(quoted, chooseAgain),
        card,
      ];
    }),
  );
}
