/** The itineraries that travellers have listed publicly. */

import { h } from "../core/dom.js";
import { path } from "../core/navigation.js";
import { t } from "../core/words.js";
import { field, form, input } from "../ui/forms.js";
import { page } from "../ui/layout.js";
import { empty, paged } from "../ui/states.js";
import { planCard } from "./itinerary.js";

export function screen() {
  let city = "";
  const list = paged({
    from: "/api/public/itineraries",
    query: () => ({ city }),
    draw: (/** @type {Plan.PublicSummary[]} */ plans) =>
      h(
        "ul.plan-cards",
        plans.map((plan) => planCard(plan, path`/p/${plan.slug}`)),
      ),
    none: () => empty("compass", t("explore.none"), t("explore.noneText")),
  });
  const search = form({
    fields: field(t("planner.city"), input("city", { type: "search", maxlength: 200 })),
    inline: true,
    submit: t("action.search"),
    action: (values) => ((city = values.city.trim()), list.reload()),
  });
  return page({ title: t("explore.title"), lead: t("explore.lead"), actions: search }, list);
}
