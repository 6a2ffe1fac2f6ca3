/** The account's own details, its password, and the way out. */

import { changeSession, send, session } from "../core/api.js";
import { h } from "../core/dom.js";
import { go } from "../core/navigation.js";
import { t } from "../core/words.js";
import { button } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { field, form, input } from "../ui/forms.js";
import { facts, page, panel } from "../ui/layout.js";
import { toast } from "../ui/toast.js";
import { contactFields, newPasswordField } from "./fields.js";

export function screen() {
  const user = /** @type {Api.User} */ (session.user);
  const address = `/api/users/${user.id}`;

  /** @param {Record<string, string>} values */
  async function save({ real_name: name, phone }) {
    await send("PATCH", address, { real_name: name || null, phone: phone || null });
    await changeSession("GET");
    toast(t("state.saved"));
  }

  /** @param {Record<string, string>} values */
  async function changePassword(values) {
    await send("PATCH", address, values);
    await leave("GET");
    toast(t("profile.passwordChanged"));
  }

  const erase = () =>
    askFirst({
      title: t("profile.delete"),
      text: t("profile.deleteText"),
      action: () => send("POST", "/api/users/delete", [user.id]).then(() => leave("GET")),
    });

  const current = input("current_password", {
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  return page(
    {
      title: t("profile.title"),
      actions: button(t("auth.signOut"), () => leave("DELETE"), { icon: "leave" }),
    },
    h(
      "div.columns",
      panel(
        t("profile.details"),
        facts([
          [t("account.username"), user.username],
          [t("account.passengerId"), user.passenger_id],
          [t("account.role"), t(`role.${user.role}`)],
        ]),
        form({ fields: contactFields(user), submit: t("action.save"), action: save }),
      ),
      h(
        "div.stack",
        panel(
          t("account.password"),
          form({
            fields: [
              input("username", { value: user.username, autocomplete: "username", hidden: true }),
              field(t("profile.currentPassword"), current),
              newPasswordField(t("profile.newPassword")),
            ],
            submit: t("profile.changePassword"),
            action: changePassword,
          }),
        ),
        panel(
          t("profile.delete"),
          h("p.muted", t("profile.deleteText")),
          h("div.row", button(t("profile.delete"), erase, { icon: "bin" })),
        ),
      ),
    ),
  );
}

/** @param {"GET" | "DELETE"} method GET where the server has already ended the session. */
async function leave(method) {
  await changeSession(method);
  sessionStorage.clear();
  go("/app/sign-in");
}
