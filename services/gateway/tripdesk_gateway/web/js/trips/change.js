/** Choosing what a booking, or a whole trip, should become. */

import { optionList } from "../cards/options.js";
import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { fullDay } from "../core/format.js";
import { local, t } from "../core/words.js";
import { notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, input } from "../ui/forms.js";
import { empty, loaded } from "../ui/states.js";
import { propose } from "./quoting.js";

const OFFERS_SHOWN = 12;

/**
 * @param {string} title
 * @param {Api.Booking} booking
 * @param {() => unknown} onDone
 */
export function changeBooking(title, booking, onDone) {
  const { id, kind, start, end } = booking;
  /** @type {[name: string, label: string, value: string][]} */
  const dates =
    kind === "hotel" || kind === "car"
      ? [
          ["start", t(`ticket.start.${kind}`), start],
          ["end", t(`ticket.end.${kind}`), end],
        ]
      : [["date", t("trips.date"), start]];
  let wanted = Object.fromEntries(dates.map(([name, , value]) => [name, value.slice(0, 10)]));

  const dialog = openDialog(
    title,
    () => {
      const offers = loaded(
        () => get(`/api/offers/${kind}s`, { ...wanted, for_booking: id, limit: OFFERS_SHOWN }),
        (/** @type {Api.OfferPage} */ { items, alternatives, why }) => {
          const shown = (items.length ? items : alternatives).filter(
            (offer) => offer.offer_id !== booking.offer_id,
          );
          if (!shown.length)
            return empty("search", t("trips.noOffers"), why ? local(why, "text") : undefined);
          const pick = (/** @type {number} */ position) =>
            propose(
              title,
              { goal: "follow", booking_id: id, offer_id: shown[position - 1].offer_id },
              () => (dialog.close(), onDone()),
            );
          return [why && notice("info", local(why, "text")), optionList(shown, pick)];
        },
      );
      const fields = dates.map(([name, label]) => dateField(name, label, wanted[name]));
      return [
        form({
          fields,
          inline: true,
          submit: t("action.search"),
          action: (values) => ((wanted = values), offers.reload()),
        }),
        offers,
      ];
    },
    "wide",
  );
}

/**
 * @param {Api.Trip} trip
 * @param {() => unknown} onDone
 */
export function moveTrip(trip, onDone) {
  const title = t("trips.move");
  openDialog(title, (close) => [
    h("p.muted", t("trips.moveText", { date: fullDay(trip.start) })),
    form({
      fields: dateField("date", t("trips.newStart"), trip.start),
      submit: t("trips.seeQuote"),
      action: ({ date }) =>
        propose(title, { goal: "move", booking_id: trip.id, date }, () => (close(), onDone())),
    }),
  ]);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} value
 */
function dateField(name, label, value) {
  return field(label, input(name, { type: "date", required: true, value }));
}
