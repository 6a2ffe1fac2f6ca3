/** What one turn understood and did, and what it cost. */

import { h, withVariables } from "../core/dom.js";
import { joined, number } from "../core/format.js";
import { t } from "../core/words.js";
import { badge } from "../ui/controls.js";
import { facts, plain } from "../ui/layout.js";

const TONES = /** @type {const} */ ({ stage: "info", tool: "good", model: "warn" });

/** @param {Api.TurnTrace} trace */
export function traceView({
  assistants,
  flows,
  source,
  confidence,
  usage,
  ms,
  slots,
  commands,
  steps,
}) {
  /** @type {(title: string, rows: HTMLElement[]) => HTMLElement} */
  const part = (title, rows) =>
    h(
      "div.stack.tight",
      h("h2.eyebrow", title),
      rows.length ? h("ul.stack.tight", rows) : h("small", t("inspector.nothing")),
    );
  return [
    facts([
      [t("inspector.assistant"), badge(t(`specialist.${assistants.at(-1) ?? "primary"}`), "info")],
      [
        t("inspector.source"),
        joined(t(`understood.${source}`), confidence != null && `${number(confidence * 100)}%`),
      ],
      [t("inspector.stack"), h("code.small", assistants.join(" › ") || "primary")],
      [t("inspector.flows"), h("code.small", flows.join(" › ") || "–")],
      [t("inspector.time"), `${number(ms)} ms`],
      [
        t("inspector.tokens"),
        t("inspector.usage", {
          calls: usage.model_calls,
          input: number(usage.prompt_tokens),
          output: number(usage.completion_tokens),
        }),
      ],
    ]),
    part(
      t("inspector.commands"),
      commands.map((command) => h("li.code", pairs(command))),
    ),
    part(t("inspector.slots"), Object.keys(slots).length ? [h("li.code", pairs(slots))] : []),
    part(
      t("inspector.steps"),
      steps.map((step) => stepRow(step, ms)),
    ),
  ];
}

/** @param {Record<string, unknown>} record */
function pairs(record) {
  return Object.entries(record).map(([name, value]) =>
    h("div", h("span.muted", `${name}: `), plain(value)),
  );
}

/**
 * @param {Api.TraceStep} step
 * @param {number} total
 */
function stepRow({ kind, name, ms, detail }, total) {
  const line = [
    h("code", kind === "stage" ? name : `${t(`inspector.${kind}`)} ${name}`),
    withVariables(h("i"), { share: Math.min(1, ms / (total || 1)) }),
    h("small", `${number(ms, 1)} ms`),
  ];
  const explained = Object.keys(detail).length > 0;
  return h(
    "li",
    { "data-tone": TONES[kind] },
    explained
      ? h("details", h("summary.timing", line), h("div.code", pairs(detail)))
      : h("div.timing", line),
  );
}
