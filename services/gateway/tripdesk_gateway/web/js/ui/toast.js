/** Short messages that screen readers announce. */

import { h } from "../core/dom.js";
import { explain, wasAborted } from "../core/failures.js";
import { icon } from "./icons.js";

const SHOWN_MS = 6000;

export const toasts = h("div.toasts", { role: "status" });

/**
 * @param {string} text
 * @param {"good" | "bad"} [tone]
 */
export function toast(text, tone = "good") {
  const message = h(
    "p.toast",
    { "data-tone": tone },
    icon(tone === "good" ? "check" : "warning"),
    text,
  );
  // Everything outside an open dialog is inert, and so would be neither seen nor read out.
  const inDialog = [...document.querySelectorAll("dialog[open] .toasts")].at(-1);
  (inDialog ?? toasts).replaceChildren(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export function toastFailure(error) {
  if (!wasAborted(error)) toast(explain(error), "bad");
}
