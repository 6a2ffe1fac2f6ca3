/** The staff's list of cases, or one case. */

import { caseLine, caseStatus } from "../cards/case.js";
import { getAll } from "../core/api.js";
import { h } from "../core/dom.js";
import { path } from "../core/navigation.js";
import { local, t } from "../core/words.js";
import { segmented } from "../ui/controls.js";
import { page } from "../ui/layout.js";
import { empty, paged } from "../ui/states.js";
import { caseScreen } from "./case.js";

const STATUSES = /** @type {const} */ (["open", "answered", "closed"]);

/** @param {import("../core/navigation.js").Visit} visit */
export function screen({ id }) {
  if (id) return caseScreen(id);
  const wanted = { status: "open", team: "" };

  /** @param {Api.Case} one */
  const row = (one) =>
    h(
      "li.entry.case-row",
      h(
        "div.grow",
        h("a", { href: path`/app/inbox/${one.id}` }, t(`category.${one.category}`)),
        h("span", one.summary),
        h("small", caseLine(one)),
      ),
      caseStatus(one),
    );
  const list = paged({
    from: "/api/cases",
    query: () => wanted,
    draw: (/** @type {Api.Case[]} */ cases) => h("ul.entries", cases.map(row)),
    none: () => empty("inbox", t("inbox.none"), t("inbox.noneText")),
  });

  const team = h(
    "select",
    { "aria-label": t("detail.team") },
    h("option", { value: "" }, t("inbox.allTeams")),
  );
  team.addEventListener("change", () => ((wanted.team = team.value), list.reload()));
  // The list reports a failure of the same service, so this filter may stay silent.
  getAll("/api/cases/teams").then(
    (/** @type {Api.Team[]} */ teams) =>
      team.append(...teams.map((one) => h("option", { value: one.code }, local(one, "name")))),
    () => {},
  );

  const statuses = STATUSES.map(
    (status) => /** @type {[string, string]} */ ([status, t(`case.${status}`)]),
  );
  const actions = [
    segmented(
      t("column.status"),
      statuses,
      wanted.status,
      (status) => ((wanted.status = status), list.reload()),
    ),
    h("div.field", team),
  ];
  return page({ title: t("inbox.title"), lead: t("inbox.lead"), actions }, list);
}
