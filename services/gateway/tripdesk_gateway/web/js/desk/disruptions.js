/** Marks flights as delayed or cancelled, and lists those that are. */

import { send } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateFromToday, dayAndClock, duration, joined } from "../core/format.js";
import { path } from "../core/navigation.js";
import { t } from "../core/words.js";
import { badge, button } from "../ui/controls.js";
import { field, form, input, select } from "../ui/forms.js";
import { page, panel, table } from "../ui/layout.js";
import { empty, paged } from "../ui/states.js";
import { toast } from "../ui/toast.js";

export function screen() {
  const list = paged({
    from: "/api/flights",
    draw: flightTable,
    none: () => empty("flight", t("disruptions.none"), t("disruptions.noneText")),
  });

  /**
   * @param {string} flightNumber
   * @param {Partial<Api.Disruption>} disruption
   */
  async function mark(flightNumber, disruption) {
    /** @type {Api.FlightStatus} */
    const flight = await send("POST", path`/api/flights/${flightNumber}/status`, disruption);
    toast(t("disruptions.marked", { flight: flight.flight_no, count: flight.bookings ?? 0 }));
    await list.reload();
  }

  /** @param {Api.FlightStatus[]} flights */
  function flightTable(flights) {
    return table(flights, [
      [
        t("disruptions.flight"),
        (flight) => [h("strong", flight.flight_no), ` ${flight.origin} → ${flight.destination}`],
      ],
      [t("disruptions.scheduled"), (flight) => dayAndClock(flight.scheduled_departure)],
      [
        t("column.status"),
        ({ status, delay_minutes: late }) =>
          badge(
            joined(t(`flight.${status}`), late && duration(late)),
            status === "delayed" ? "warn" : "bad",
          ),
      ],
      [t("disruptions.reason"), (flight) => flight.reason || "–"],
      [t("disruptions.bookings"), (flight) => flight.bookings],
      [
        t("column.actions"),
        ({ flight_no: number, date, origin }) =>
          button(t("disruptions.restore"), () =>
            mark(number, { date, origin, status: "scheduled" }),
          ),
      ],
    ]);
  }

  const status = select("status", [
    ["delayed", t("flight.delayed")],
    ["cancelled", t("flight.cancelled")],
  ]);
  const delay = input("delay", { type: "number", required: true, min: 1, max: 2880, value: 60 });
  status.addEventListener("change", () => (delay.disabled = status.value !== "delayed"));
  const editor = form({
    fields: h(
      "div.fields",
      field(
        t("disruptions.number"),
        input("flight", { required: true, maxlength: 12, autocapitalize: "characters" }),
      ),
      field(
        t("trips.date"),
        input("date", { type: "date", required: true, value: dateFromToday(0) }),
      ),
      field(
        t("disruptions.origin"),
        input("origin", { maxlength: 200 }),
        t("disruptions.originHint"),
      ),
      field(t("column.status"), status),
      field(t("disruptions.delay"), delay),
      field(t("disruptions.reason"), input("reason", { maxlength: 500 })),
    ),
    submit: t("disruptions.mark"),
    action: ({ flight, date, origin, reason, delay: minutes }) =>
      mark(flight.trim(), {
        date,
        reason,
        origin: origin.trim() || null,
        status: minutes ? "delayed" : "cancelled",
        delay_minutes: Number(minutes ?? 0),
      }),
  });
  return page(
    { title: t("disruptions.title"), lead: t("disruptions.lead") },
    panel(t("disruptions.report"), editor),
    list,
  );
}
