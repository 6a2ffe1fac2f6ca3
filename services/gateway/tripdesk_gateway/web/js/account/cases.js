/** The traveller's support cases, and a form to open one. */

import { caseView, CATEGORIES } from "../cards/case.js";
import { send } from "../core/api.js";
import { h } from "../core/dom.js";
import { path } from "../core/navigation.js";
import { randomId } from "../core/random.js";
import { language, t } from "../core/words.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, select } from "../ui/forms.js";
import { page } from "../ui/layout.js";
import { empty, paged } from "../ui/states.js";
import { toast } from "../ui/toast.js";

export function screen() {
  const list = paged({
    from: "/api/cases",
    query: () => ({ mine: true }),
    draw: (/** @type {Api.Case[]} */ cases, reload) => cases.map((one) => caseCard(one, reload)),
    none: () => empty("inbox", t("cases.none"), t("cases.noneText")),
  });
  const actions = button(t("cases.open"), () => openCase(list.reload), {
    look: "primary",
    icon: "plus",
  });
  return page({ title: t("cases.title"), lead: t("cases.lead"), actions }, list);
}

/**
 * @param {Api.Case} supportCase
 * @param {() => Promise<void>} reload
 */
function caseCard(supportCase, reload) {
  const { id, status, thread_id: thread } = supportCase;
  const close = () => send("PATCH", path`/api/cases/${id}`, { status: "closed" }).then(reload);
  return h(
    "article.panel.stack",
    caseView(supportCase),
    h(
      "div.row",
      thread && linkButton(t("cases.conversation"), path`/app/chat/${thread}`, { icon: "chat" }),
      status !== "closed" && button(t("cases.close"), close, { icon: "check" }),
    ),
  );
}

/** @param {() => Promise<void>} reload */
function openCase(reload) {
  const key = randomId();
  openDialog(t("cases.open"), (close) =>
    form({
      fields: [
        field(
          t("detail.category"),
          select(
            "category",
            CATEGORIES.map((category) => [category, t(`category.${category}`)]),
          ),
        ),
        field(
          t("cases.describe"),
          h("textarea", { name: "summary", rows: 5, required: true, maxlength: 20_000 }),
        ),
      ],
      submit: t("cases.send"),
      async action(values) {
        /** @type {Api.Case} */
        const { id } = await send("POST", "/api/cases", {
          ...values,
          language,
          idempotency_key: key,
        });
        close();
        toast(t("cases.opened", { id }));
        await reload();
      },
    }),
  );
}
