/** A transcript above the box to type in: the chat itself, also used by the inspector. */

import { config, session } from "../core/api.js";
import { h } from "../core/dom.js";
import { poll } from "../core/waiting.js";
import { t } from "../core/words.js";
import { icon } from "../ui/icons.js";
import { loaded } from "../ui/states.js";
import { transcript } from "./transcript.js";

/** @import { Conversation } from "./conversation.js" */

const MAX_MESSAGE_CHARS = 4000;
const CHECK_EVERY_MS = 15_000;
const OPENERS = /** @type {const} */ (["flight", "hotel", "luggage", "document", "car", "map"]);

/**
 * @param {Conversation} conversation
 * @param {string} home The address under which this screen's threads live.
 * @param {AbortSignal} signal
 */
export function chatPane(conversation, home, signal) {
  const address = `${home}/${encodeURIComponent(conversation.id)}`;
  conversation.on("change", () => {
    if (conversation.outgoing) history.replaceState(null, "", address);
  });
  poll(CHECK_EVERY_MS, signal, () => conversation.check());
  const pane = loaded(
    () => conversation.open(),
    () => [transcript(conversation, welcome(conversation)), composer(conversation)],
  );
  pane.className = "chat-pane";
  return pane;
}

/** @param {Conversation} conversation */
function welcome(conversation) {
  const name = session.user?.real_name || session.user?.username || "";
  const openers = OPENERS.filter((topic) => topic !== "map" || config.planner).map((topic) => {
    const text = t(`opener.${topic}`);
    return h(
      "button.opener",
      { type: "button", onclick: () => conversation.say(text) },
      h("span.emblem", icon(topic)),
      text,
    );
  });
  return h(
    "div.welcome",
    h("p.eyebrow", t("chat.hello", { name })),
    h("h2", t("chat.whereTo")),
    h("p.muted", t("chat.intro")),
    h("div.openers", openers),
  );
}

/** @param {Conversation} conversation */
function composer(conversation) {
  const draft = () => `tripdesk.draft.${session.user?.id}.${location.pathname}`;
  const box = h("textarea", {
    rows: 1,
    maxlength: MAX_MESSAGE_CHARS,
    placeholder: t("chat.placeholder"),
    "aria-label": t("chat.message"),
    enterkeyhint: "send",
  });
  const send = h(
    "button.button.primary.icon-only",
    { type: "submit", "aria-label": t("chat.send") },
    icon("send"),
  );
  const form = h("form.composer", box, send);
  const typesOnKeys = matchMedia("(pointer: fine)").matches;

  box.value = sessionStorage.getItem(draft()) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(draft(), box.value));
  box.addEventListener("keydown", (event) => {
    // Enter also accepts a candidate in a Chinese input method, where Safari reports only code 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229)
      return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value.trim();
    if (!text || conversation.working) return;
    box.value = "";
    sessionStorage.removeItem(draft());
    void conversation.say(text);
  });
  conversation.on("change", () => (send.ariaDisabled = conversation.working ? "true" : null));
  conversation.on(
    "turn",
    () => typesOnKeys && document.activeElement === document.body && box.focus(),
  );
  if (typesOnKeys) requestAnimationFrame(() => box.focus());
  return h("div.column.composing", form, h("small", t("chat.promise")));
}
