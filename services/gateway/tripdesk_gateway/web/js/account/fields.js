/** Account fields that several forms share. */

import { t } from "../core/words.js";
import { field, input } from "../ui/forms.js";

/** @param {Api.User} [user] */
export function contactFields(user) {
  return [
    field(
      t("account.realName"),
      input("real_name", { value: user?.real_name, maxlength: 100, autocomplete: "name" }),
      t("account.realNameHint"),
    ),
    field(
      t("account.phone"),
      input("phone", { value: user?.phone, type: "tel", maxlength: 32, autocomplete: "tel" }),
      t("account.optional"),
    ),
  ];
}

/**
 * @param {string} label
 * @param {boolean} [required]
 */
export function newPasswordField(label, required = true) {
  const control = input("password", {
    type: "password",
    required,
    minlength: 8,
    maxlength: 256,
    autocomplete: "new-password",
  });
  return field(label, control, t("account.passwordHint"));
}
