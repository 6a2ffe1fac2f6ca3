/** The chat, beside the traveller's earlier conversations. */

import { send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { moment } from "../core/format.js";
import { go, path } from "../core/navigation.js";
import { t } from "../core/words.js";
import { button, linkButton } from "../ui/controls.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { paged } from "../ui/states.js";
import { Conversation } from "./conversation.js";
import { chatPane } from "./pane.js";

/** @param {import("../core/navigation.js").Visit} visit */
export function screen({ id, signal }) {
  const conversation = new Conversation(id, signal);
  const threads = threadList(conversation);
  const [title, tools] = [h("h1", t("chat.new")), h("div.row")];
  const showThreads = () => openDialog(t("chat.threads"), () => threadList(conversation));

  conversation.on("turn", threads.reload);
  conversation.on("change", () => {
    const { thread } = conversation;
    fill(title, thread?.title || t("chat.new"));
    if (Boolean(thread?.summary) === tools.hasChildNodes()) return;
    fill(
      tools,
      thread?.summary &&
        button(t("chat.summary"), () => showSummary(conversation), {
          look: "quiet",
          icon: "info",
          iconOnly: true,
        }),
    );
  });

  return h(
    "div.chat-screen",
    h(
      "nav.threads",
      { "aria-label": t("chat.threads") },
      linkButton(t("chat.new"), "/app/chat", { icon: "plus" }),
      h("p.eyebrow", t("chat.threads")),
      threads,
    ),
    h(
      "div.chat-main",
      h(
        "div.chat-head",
        h(
          "span.on-phone",
          button(t("chat.threads"), showThreads, {
            look: "quiet",
            icon: "history",
            iconOnly: true,
          }),
        ),
        title,
        tools,
        h(
          "span.on-phone",
          linkButton(t("chat.new"), "/app/chat", { look: "quiet", icon: "plus", iconOnly: true }),
        ),
      ),
      chatPane(conversation, "/app/chat", signal),
    ),
  );
}

/** @param {Conversation} current */
function threadList(current) {
  /** @type {(thread: Api.ThreadSummary, reload: () => Promise<void>) => HTMLElement} */
  const row = ({ id, title, updated_at: updated }, reload) =>
    h(
      "li",
      h(
        "a",
        { href: path`/app/chat/${id}`, "aria-current": id === current.id && "page" },
        h("span", title || id),
        h("small", moment(updated)),
      ),
      deleteButton(
        title,
        async () => {
          await send("DELETE", path`/api/threads/${id}`);
          return id === current.id ? go("/app/chat") : reload();
        },
        t("chat.deleteText"),
      ),
    );
  return paged({
    from: "/api/threads",
    draw: (/** @type {Api.ThreadSummary[]} */ threads, reload) =>
      h(
        "ul.thread-list",
        threads.map((thread) => row(thread, reload)),
      ),
    none: () => h("p.muted.small", t("chat.noThreads")),
  });
}

/** @param {Conversation} conversation */
function showSummary(conversation) {
  openDialog(t("chat.summary"), (close) => {
    const forget = async () => {
      await send("DELETE", `${conversation.address}/summary`);
      await conversation.refresh();
      close();
    };
    return [
      h("p.muted", t("chat.summaryText")),
      h("blockquote.prose", conversation.thread?.summary),
      h("div.row.end", button(t("chat.forget"), forget)),
    ];
  });
}
