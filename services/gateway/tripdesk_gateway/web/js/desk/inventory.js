import { t } from "../core/words.js";
import { page } from "../ui/layout.js";

export function screen() {
  return page({ title: t("inventory.title") });
}
