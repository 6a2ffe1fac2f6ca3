/** Buttons, links, badges and notices. */

import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { toastFailure } from "./toast.js";

/** @import { Child } from "../core/dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {"neutral" | "info" | "good" | "warn" | "bad"} Tone */
/** @typedef {{look?: "primary" | "quiet" | "danger", icon?: IconName, iconOnly?: boolean, name?: string}} Look */

/**
 * A button that ignores presses while its action runs, and reports the action's failure.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Look} [look] `name` is a fuller label for screen readers.
 */
export function button(label, action, look = {}) {
  const element = h("button.button", { type: "button" }, ...face(label, look));
  element.addEventListener("click", () => whileBusy(element, action).catch(toastFailure));
  return element;
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function linkButton(label, href, look = {}) {
  return h("a.button", { href }, ...face(label, look));
}

/**
 * Marks the control busy instead of disabling it, which would throw the keyboard's focus away.
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
export async function whileBusy(control, action) {
  if (control.ariaDisabled) return;
  control.ariaDisabled = "true";
  try {
    await action();
  } finally {
    control.ariaDisabled = null;
  }
}

/**
 * @param {string} label
 * @param {Look} look
 */
function face(label, { look, icon: picture, iconOnly, name }) {
  const attributes = {
    class: [look, iconOnly && "icon-only"].filter(Boolean).join(" "),
    "aria-label": name ?? (iconOnly && label),
    title: iconOnly && label,
  };
  return [attributes, picture && icon(picture), !iconOnly && h("span", label)];
}

/**
 * @param {Child} text
 * @param {Tone} [tone]
 */
export function badge(text, tone = "neutral") {
  return h("span.badge", { "data-tone": tone }, text);
}

/**
 * @param {Tone} tone
 * @param {...Child} content
 */
export function notice(tone, ...content) {
  const picture =
    tone === "good" ? "check" : tone === "warn" || tone === "bad" ? "warning" : "info";
  return h("div.notice", { "data-tone": tone }, icon(picture), h("div", ...content));
}

/**
 * A row of buttons of which one is pressed.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} first
 * @param {(value: Value) => unknown} onChoose
 */
export function segmented(label, choices, first, onChoose) {
  const buttons = choices.map(([value, text], index) => {
    const onclick = () => {
      buttons.forEach((other, at) => (other.ariaPressed = String(at === index)));
      onChoose(value);
    };
    return h("button", { type: "button", "aria-pressed": String(value === first), onclick }, text);
  });
  return h("div.segmented", { role: "group", "aria-label": label }, buttons);
}
