/** Accounts: their roles, and the passenger whose bookings each one holds. */

import { newPasswordField } from "../account/fields.js";
import { get, send, session } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/words.js";
import { badge, button } from "../ui/controls.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { field, form, input, select } from "../ui/forms.js";
import { page, table } from "../ui/layout.js";
import { empty, loaded } from "../ui/states.js";
import { toast } from "../ui/toast.js";

const ROLES = /** @type {const} */ (["traveller", "staff", "admin"]);
const ROWS_SHOWN = 100;

export function screen() {
  const filter = input("filter", { type: "search" });
  const list = loaded(
    () => get("/api/users/getUsers"),
    (/** @type {Api.User[]} */ users, reload) => {
      const shown = h("div.stack");
      const draw = () => {
        const typed = filter.value.trim().toLowerCase();
        const found = users.filter((user) =>
          [user.username, user.real_name, user.phone, user.passenger_id].some((text) =>
            text?.toLowerCase().includes(typed),
          ),
        );
        const rest =
          found.length > ROWS_SHOWN &&
          h("small", t("users.more", { shown: ROWS_SHOWN, count: found.length }));
        fill(
          shown,
          found.length
            ? [userTable(found.slice(0, ROWS_SHOWN), reload), rest]
            : empty("person", t("users.none")),
        );
      };
      filter.oninput = draw;
      draw();
      return shown;
    },
  );
  return page(
    { title: t("users.title"), lead: t("users.lead"), actions: field(t("users.find"), filter) },
    list,
  );
}

/**
 * @param {Api.User[]} users
 * @param {() => Promise<void>} reload
 */
function userTable(users, reload) {
  /** @param {Api.User} user */
  const actions = (user) =>
    h(
      "div.row.tight",
      button(t("users.edit"), () => edit(user, reload), {
        name: t("users.editNamed", { name: user.username }),
      }),
      user.id !== session.user?.id &&
        deleteButton(
          user.username,
          () => send("POST", "/api/users/delete", [user.id]).then(reload),
          t("users.deleteText"),
        ),
    );
  return table(users, [
    [t("account.username"), (user) => h("strong", user.username)],
    [t("account.realName"), (user) => user.real_name || "–"],
    [t("account.passengerId"), (user) => h("span.reference", user.passenger_id)],
    [
      t("account.role"),
      ({ role }) => badge(t(`role.${role}`), role === "traveller" ? "neutral" : "info"),
    ],
    [t("column.actions"), actions],
  ]);
}

/**
 * @param {Api.User} user
 * @param {() => Promise<void>} reload
 */
function edit(user, reload) {
  openDialog(t("users.editNamed", { name: user.username }), (close) =>
    form({
      fields: [
        input("username", { value: user.username, autocomplete: "username", hidden: true }),
        field(
          t("account.role"),
          select(
            "role",
            ROLES.map((role) => [role, t(`role.${role}`)]),
            user.role,
          ),
        ),
        field(
          t("account.passengerId"),
          input("passenger_id", {
            value: user.passenger_id,
            required: true,
            maxlength: 64,
            autocomplete: "off",
          }),
          t("users.passengerHint"),
        ),
        user.id !== session.user?.id && newPasswordField(t("users.reset"), false),
      ],
      submit: t("action.save"),
      async action(values) {
        const changed = Object.entries(values).filter(
          ([name, value]) => value && value !== Reflect.get(user, name),
        );
        await send("PATCH", `/api/users/${user.id}`, Object.fromEntries(changed));
        close();
        toast(t("state.saved"));
        await reload();
      },
    }),
  );
}
