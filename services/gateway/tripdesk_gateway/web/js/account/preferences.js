/** What the assistant remembers across conversations. */

import { get, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, wordFor } from "../core/words.js";
import { button } from "../ui/controls.js";
import { field, form, input, select } from "../ui/forms.js";
import { page } from "../ui/layout.js";
import { loaded } from "../ui/states.js";
import { toast } from "../ui/toast.js";

const ADDRESS = "/api/me/preferences";

export function screen() {
  return page(
    { title: t("preferences.title"), lead: t("preferences.lead") },
    h(
      "div.panel",
      loaded(() => get(ADDRESS), editor),
    ),
  );
}

/**
 * @param {Api.Preferences} known
 * @param {() => Promise<void>} reload
 */
function editor(known, reload) {
  /** @type {(name: keyof Api.Preferences, words: string, values: string[]) => HTMLElement} */
  const choice = (name, words, values) => {
    const named = values.map(
      (value) => /** @type {[string, string]} */ ([value, wordFor(words, value)]),
    );
    return field(
      t(`preferences.${name}`),
      select(name, [["", t("preferences.none")], ...named], known[name]),
    );
  };
  const zones = new Set([...Intl.supportedValuesOf("timeZone"), known.timezone ?? "UTC"]);

  /** @param {Record<string, string>} values */
  async function save(values) {
    await send(
      "PATCH",
      ADDRESS,
      Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, value.trim() || null]),
      ),
    );
    toast(t("state.saved"));
  }

  async function forget() {
    await send("DELETE", ADDRESS);
    await reload();
    toast(t("preferences.forgotten"));
  }

  return form({
    fields: h(
      "div.fields",
      choice("language", "language", ["en", "zh"]),
      choice("reply_style", "style", ["brief", "detailed"]),
      choice("timezone", "zone", [...zones]),
      field(
        t("preferences.home_airport"),
        input("home_airport", { value: known.home_airport, maxlength: 100 }),
        t("preferences.airportHint"),
      ),
      choice("cabin", "cabin", ["economy", "premium_economy", "business", "first"]),
      choice("hotel_tier", "tier", ["budget", "midscale", "upscale", "luxury"]),
    ),
    submit: t("action.save"),
    action: save,
    beside: button(t("preferences.forget"), forget, { look: "quiet" }),
  });
}
