/** My trips: what lies ahead as a timeline, and what is past or cancelled. */

import { ticket } from "../cards/ticket.js";
import { getAll, send, withQuery } from "../core/api.js";
import { h } from "../core/dom.js";
import { day, fullDay } from "../core/format.js";
import { language, local, t } from "../core/words.js";
import { button, linkButton, notice, segmented } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/layout.js";
import { empty, loaded } from "../ui/states.js";
import { changeBooking, moveTrip } from "./change.js";
import { propose } from "./quoting.js";

/** @typedef {() => Promise<void>} Reload */

const CALENDAR = "/api/trips/calendar.ics";

export function screen() {
  let showing = "ahead";
  /** @type {() => Promise<[Api.Trip[], Api.Booking[], Api.Notice[]]>} */
  const read = () =>
    Promise.all([
      getAll("/api/trips"),
      getAll("/api/bookings"),
      getAll("/api/notices", { unseen: true }),
    ]);
  const list = loaded(read, ([trips, bookings, notices], reload) => [
    notices.map((news) => noticeView(news, reload)),
    showing === "ahead" ? ahead(trips, reload) : behind(trips, bookings),
  ]);
  const choices = /** @type {[string, string][]} */ ([
    ["ahead", t("trips.ahead")],
    ["behind", t("trips.behind")],
  ]);
  const actions = [
    segmented(t("trips.show"), choices, showing, (value) => ((showing = value), list.reload())),
    linkButton(t("trips.calendar"), withQuery(CALENDAR, { language }), { icon: "calendar" }),
  ];
  return page({ title: t("nav.trips"), lead: t("trips.lead"), actions }, list);
}

/**
 * @param {Api.Notice} news
 * @param {Reload} reload
 */
function noticeView(news, reload) {
  const seen = () => send("POST", "/api/notices/seen", { ids: [news.id] }).then(reload);
  const tone = news.kind === "flight_delayed" || news.kind === "flight_cancelled" ? "warn" : "info";
  return notice(
    tone,
    h(
      "div.entry",
      h("p.grow.prose", local(news, "text")),
      button(t("trips.seen"), seen, { look: "quiet" }),
    ),
  );
}

/**
 * @param {Api.Trip[]} trips
 * @param {Reload} reload
 */
function ahead(trips, reload) {
  if (!trips.length) {
    return empty(
      "luggage",
      t("trips.none"),
      t("trips.noneText"),
      linkButton(t("trips.start"), "/app/chat", { look: "primary", icon: "chat" }),
    );
  }
  return trips.map((trip) => {
    const several = trip.bookings.length > 1;
    const head = h(
      "div.trip-head",
      h(
        "div.grow",
        h("h2", local(trip, "city")),
        h(
          "p.muted",
          trip.start === trip.end ? fullDay(trip.end) : `${day(trip.start)} – ${fullDay(trip.end)}`,
        ),
      ),
      h(
        "div.row.tight",
        several && button(t("trips.move"), () => moveTrip(trip, reload), { look: "quiet" }),
        several &&
          button(
            t("trips.cancelAll"),
            () => propose(t("trips.cancelAll"), { goal: "cancel", booking_id: trip.id }, reload),
            { look: "quiet" },
          ),
        linkButton(t("trips.calendarOne"), withQuery(CALENDAR, { booking_id: trip.id, language }), {
          look: "quiet",
          icon: "calendar",
          iconOnly: true,
        }),
      ),
    );
    return h(
      "section.trip",
      head,
      timeline(trip.bookings, (booking) => actionsFor(booking, reload)),
    );
  });
}

/**
 * @param {Api.Trip[]} trips
 * @param {Api.Booking[]} bookings
 */
function behind(trips, bookings) {
  const upcoming = new Set(trips.flatMap((trip) => trip.bookings.map(({ id }) => id)));
  const rest = bookings.filter(({ id }) => !upcoming.has(id)).reverse();
  return rest.length ? timeline(rest) : empty("clock", t("trips.nonePast"));
}

/**
 * @param {Api.Booking[]} bookings
 * @param {(booking: Api.Booking) => import("../core/dom.js").Child} [actions]
 */
function timeline(bookings, actions) {
  const steps = bookings.map((booking) =>
    h(
      "li",
      h(
        "time.timeline-when",
        { datetime: booking.start },
        h("b", day(booking.start, { day: "numeric", month: "short" })),
        h("small", day(booking.start, { weekday: "short" })),
      ),
      h("span.timeline-node", { "data-kind": booking.kind }, icon(booking.kind)),
      h("div.timeline-body", ticket(booking, { actions: actions?.(booking) })),
    ),
  );
  return h("ol.timeline.bookings", steps);
}

/**
 * @param {Api.Booking} booking
 * @param {Reload} reload
 */
function actionsFor(booking, reload) {
  const title = local(booking, "title");
  const [change, cancel] = [t("trips.changeNamed", { title }), t("trips.cancelNamed", { title })];
  return [
    booking.disrupted &&
      button(
        t("trips.rebook"),
        () => propose(t("trips.rebook"), { goal: "mend", booking_id: booking.id }, reload),
        { look: "primary" },
      ),
    button(t("trips.change"), () => changeBooking(change, booking, reload), { name: change }),
    button(
      t("trips.cancel"),
      () => propose(cancel, { goal: "drop", booking_id: booking.id }, reload),
      { name: cancel },
    ),
  ];
}
