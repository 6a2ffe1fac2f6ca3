/** Modal dialogs. The browser keeps the focus inside, closes on Escape and gives the focus back. */

import { h, uniqueId } from "../core/dom.js";
import { t } from "../core/words.js";
import { button } from "./controls.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @param {string} title
 * @param {(close: () => void) => Child} draw
 * @param {"narrow" | "wide"} [size]
 */
export function openDialog(title, draw, size = "narrow") {
  const id = uniqueId();
  const dialog = h("dialog", { class: size, "aria-labelledby": id });
  const close = () => dialog.close();
  dialog.append(
    h(
      "div.dialog-head",
      h("h2", { id }, title),
      button(t("action.close"), close, { look: "quiet", icon: "close", iconOnly: true }),
    ),
    h("div.dialog-body.stack", { tabindex: 0 }, draw(close)),
    h("div.toasts", { role: "status" }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, label?: string, action: () => Promise<unknown>}} question
 */
export function askFirst({ title, text, label = t("action.delete"), action }) {
  openDialog(title, (close) => [
    h("p", text),
    h(
      "div.row.end",
      button(t("action.keep"), close),
      button(label, () => action().then(close), { look: "danger" }),
    ),
  ]);
}

/**
 * A bin button that asks, naming the thing, and then deletes it.
 * @param {string} name
 * @param {() => Promise<unknown>} action
 * @param {string} [text]
 */
export function deleteButton(name, action, text = t("delete.text")) {
  const title = t("delete.named", { name });
  return button(title, () => askFirst({ title, text, action }), {
    look: "quiet",
    icon: "bin",
    iconOnly: true,
  });
}
