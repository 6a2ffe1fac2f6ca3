/** One of the reader's plans: its days, its report, its versions, and ways to change it. */

import { get, getAll, send, session, withQuery } from "../core/api.js";
import { h } from "../core/dom.js";
import { duration, moment, money } from "../core/format.js";
import { go, path } from "../core/navigation.js";
import { local, t } from "../core/words.js";
import { askApproval } from "../trips/quoting.js";
import { badge, button, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, input } from "../ui/forms.js";
import { panel } from "../ui/layout.js";
import { loaded } from "../ui/states.js";
import { remarks } from "./day.js";
import { orRelax } from "./infeasible.js";
import { cover, daySections, smallPrint, takeAlong } from "./itinerary.js";
import { named } from "./map.js";
import { share } from "./sharing.js";

/**
 * @param {string} id
 * @param {string | null} version By default the newest.
 */
export function planScreen(id, version) {
  const address = path`/api/itineraries/${id}`;
  return h(
    "div.page",
    loaded(
      () => get(address, { version }),
      (plan) => planView(plan, address),
    ),
  );
}

/**
 * @param {Plan.Itinerary} plan
 * @param {string} address
 */
function planView(plan, address) {
  const { report, version } = plan;
  const outcome = h("div.stack", { role: "alert" });
  /** @param {object} revision */
  const revise = async (revision) => {
    await send("PATCH", address, { ...revision, from_version: version });
    go(path`/app/plans/${plan.id}`);
  };

  /** @param {Plan.Stop} stop */
  const stopActions = (stop) => {
    const name = local(named(stop), "name");
    const remove = () =>
      orRelax(outcome, revise, { edits: [{ action: "remove", place: stop.name }] });
    return [
      stop.offer_id &&
        session.user &&
        button(t("stop.book"), () => book(name, stop, plan), {
          look: "quiet",
          icon: "excursion",
          name: t("stop.bookNamed", { name }),
        }),
      button(t("stop.remove", { name }), remove, { look: "quiet", icon: "close", iconOnly: true }),
    ];
  };

  const instruction = input("instruction", {
    required: true,
    maxlength: 4000,
    autocomplete: "off",
    placeholder: t("plan.reviseExample"),
  });
  return [
    cover(plan, [[t("plan.cost"), money(plan.costs.total)]]),
    h(
      "div.row.screen-only",
      button(t("share.title"), () => share(plan, address), { look: "primary", icon: "share" }),
      takeAlong(address, version),
      button(t("plan.version", { version }), () => showVersions(plan, address), {
        icon: "history",
      }),
    ),
    h(
      "div.panel.stack.screen-only",
      form({
        fields: field(t("plan.revise"), instruction),
        inline: true,
        submit: t("plan.update"),
        action: (values) => orRelax(outcome, revise, values),
      }),
      outcome,
      report.changes.length > 0 &&
        notice("info", h("strong", t("plan.changes")), bullets(report.changes)),
    ),
    daySections(plan.days, report.risks, stopActions),
    h("div.report", checks(report), smallPrint(report.risks, report.sources), assumptions(report)),
  ];
}

/** @param {Plan.Remark[]} list */
function bullets(list) {
  return h(
    "ul.bullets",
    list.map((remark) => h("li", local(remark, "text"))),
  );
}

/** @param {Plan.Report} report */
function checks({ checks: all }) {
  const [passed, missed] = [
    all.filter((check) => check.passed),
    all.filter((check) => !check.passed),
  ];
  return panel(
    t("plan.checks", { passed: passed.length, all: all.length }),
    missed.length > 0 && remarks(missed, "close", "bad"),
    remarks(passed, "check", "good"),
  );
}

/** @param {Plan.Report} report */
function assumptions({ understood, areas }) {
  const area = (/** @type {Plan.AreaOption} */ option) =>
    h(
      "li.entry",
      h("span.grow", local(named(option), "name")),
      option.chosen && badge(t("plan.chosen"), "good"),
      h("small", duration(option.travel_minutes)),
    );
  return [
    understood.length > 0 && panel(t("plan.understood"), remarks(understood, "info", "neutral")),
    areas.length > 0 &&
      panel(t("plan.areas"), h("small", t("plan.areasText")), h("ul.stack.tight", areas.map(area))),
  ];
}

/**
 * @param {Plan.Itinerary} plan
 * @param {string} address
 */
function showVersions(plan, address) {
  /** @param {Plan.VersionSummary} one */
  const row = ({ version, created_at: created, changes }) => {
    const href = withQuery(path`/app/plans/${plan.id}`, { version });
    const head = h(
      "div.row",
      h("a", { href }, t("plan.version", { version })),
      h("small", moment(created)),
      version === plan.version && badge(t("plan.shown"), "info"),
    );
    return h("li.stack.tight", head, changes.length > 0 && bullets(changes));
  };
  openDialog(t("plan.versions"), () =>
    loaded(
      () => getAll(`${address}/versions`),
      (versions) => h("ol.entries", versions.map(row)),
    ),
  );
}

/**
 * @param {string} name
 * @param {Plan.Stop} stop
 * @param {Plan.Itinerary} plan
 */
function book(name, stop, { request: { party } }) {
  const quantity =
    typeof party === "number" ? party : party ? party.adults + party.children + party.seniors : 1;
  const items = [{ action: "book", offer_id: stop.offer_id, quantity: quantity || 1 }];
  askApproval(
    t("stop.bookNamed", { name }),
    () => send("POST", "/api/quotes", { items }),
    () => {},
  );
}
