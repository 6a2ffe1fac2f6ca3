/** The traveller's private documents. */

import { t } from "../core/words.js";
import { documentShelf } from "../ui/documents.js";
import { page } from "../ui/layout.js";

/** @param {import("../core/navigation.js").Visit} visit */
export function screen({ signal }) {
  return page(
    { title: t("files.title"), lead: t("files.lead") },
    documentShelf({ address: "/api/me/files", signal }),
  );
}
