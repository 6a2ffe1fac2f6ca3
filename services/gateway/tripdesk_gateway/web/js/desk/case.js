/** A case beside the conversation that it came from, with the means to answer it. */

import { caseLine, caseView } from "../cards/case.js";
import { messageView } from "../chat/message.js";
import { get, getAll, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { path } from "../core/navigation.js";
import { local, t } from "../core/words.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, select } from "../ui/forms.js";
import { page, panel } from "../ui/layout.js";
import { empty, loaded, paged } from "../ui/states.js";
import { toast } from "../ui/toast.js";

/** @param {string} id */
export function caseScreen(id) {
  const address = path`/api/cases/${id}`;
  /** @type {() => Promise<[Api.Case, Api.Team[]]>} */
  const read = () => Promise.all([get(address), getAll("/api/cases/teams")]);
  const content = loaded(read, ([supportCase, teams], reload) =>
    h(
      "div.columns",
      h(
        "div.stack",
        h("div.panel.stack", caseView(supportCase)),
        answering(supportCase, teams, address, reload),
        similar(address),
      ),
      panel(t("inbox.conversation"), conversation(supportCase)),
    ),
  );
  return page(
    {
      title: t("inbox.case", { id }),
      actions: linkButton(t("inbox.back"), "/app/inbox", { icon: "back" }),
    },
    content,
  );
}

/**
 * @param {Api.Case} supportCase
 * @param {Api.Team[]} teams
 * @param {string} address
 * @param {() => Promise<void>} reload
 */
function answering(supportCase, teams, address, reload) {
  /** @type {(change: Partial<Api.CaseUpdate>, done: string) => Promise<void>} */
  const update = (change, done) =>
    send("PATCH", address, change).then(() => (toast(done), reload()));
  const closed = supportCase.status === "closed";
  const answer = h("textarea", { name: "answer", rows: 4, required: true, maxlength: 20_000 });
  const team = select(
    "team",
    teams.map((one) => [one.code, local(one, "name")]),
    supportCase.team,
  );
  return h(
    "div.panel.stack",
    form({
      fields: field(t("inbox.answer"), answer, t("inbox.answerHint")),
      submit: t("inbox.send"),
      action: (values) => update(values, t("inbox.sent")),
      beside: [
        button(t(closed ? "inbox.reopen" : "cases.close"), () =>
          update({ status: closed ? "open" : "closed" }, t("state.saved")),
        ),
        supportCase.answer &&
          button(t("inbox.publish"), () => publish(supportCase, address), {
            look: "quiet",
            icon: "document",
          }),
      ],
    }),
    h(
      "div.link-row",
      field(t("detail.team"), team),
      button(t("inbox.reassign"), () => update({ team: team.value }, t("state.saved"))),
    ),
  );
}

/** @param {Api.Case} supportCase */
function conversation({ id, thread_id: thread }) {
  if (!thread) return empty("chat", t("inbox.noThread"));
  const earlier = (/** @type {string} */ cursor) => {
    const more = button(t("chat.earlier"), () => more.replaceWith(from(cursor)), { look: "quiet" });
    return more;
  };
  /** @type {(cursor?: string) => HTMLElement} */
  const from = (cursor) =>
    loaded(
      () => get(path`/api/staff/threads/${id}`, { cursor }),
      (/** @type {Api.Thread} */ found) => [
        found.earlier && earlier(found.earlier),
        found.messages.map((message) => messageView(message)),
      ],
    );
  return h(
    "div.case-thread",
    { role: "region", "aria-label": t("chat.transcript"), tabindex: 0 },
    from(),
  );
}

/** @param {string} address */
function similar(address) {
  /** @param {Api.Case} one */
  const row = (one) =>
    h(
      "li.stack.tight",
      h("a", { href: path`/app/inbox/${one.id}` }, caseLine(one)),
      h("p.prose", one.summary),
      one.answer && h("blockquote.prose", one.answer),
    );
  return panel(
    t("inbox.similar"),
    paged({
      from: `${address}/similar`,
      draw: (/** @type {Api.Case[]} */ cases) => h("ul.entries", cases.map(row)),
      none: () => h("p.muted", t("inbox.noSimilar")),
    }),
  );
}

/**
 * @param {Api.Case} supportCase
 * @param {string} address
 */
function publish({ id }, address) {
  openDialog(t("inbox.publish"), (close) =>
    loaded(
      () => get(`${address}/draft`),
      (/** @type {Api.CaseDraft} */ { question, answer }) =>
        form({
          fields: [
            h("p.muted", t("inbox.publishText")),
            field(
              t("inbox.question"),
              h(
                "textarea",
                { name: "question", rows: 2, required: true, maxlength: 1000 },
                question,
              ),
            ),
            field(
              t("inbox.publicAnswer"),
              h("textarea", { name: "answer", rows: 6, required: true, maxlength: 8000 }, answer),
            ),
          ],
          submit: t("inbox.publishNow"),
          async action(values) {
            await send("POST", "/api/policy/published", { ...values, reference: id });
            close();
            toast(t("inbox.published"));
          },
        }),
    ),
  );
}
