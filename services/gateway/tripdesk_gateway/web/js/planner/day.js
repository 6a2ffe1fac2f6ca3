/** One day of an itinerary: its timeline beside its map. */

import { h } from "../core/dom.js";
import { clock, day as dayOf, duration, joined, minutesOf, money, number } from "../core/format.js";
import { local, t } from "../core/words.js";
import { badge } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { dayMap, named } from "./map.js";

/** @import { Child } from "../core/dom.js" */

const MODE_ICONS = /** @type {const} */ ({
  walk: "walk",
  transit: "transit",
  taxi: "car",
  drive: "car",
});
const HUES = 5;

/**
 * @param {Plan.Day} day
 * @param {number} position From 1.
 * @param {Plan.Remark[]} risks Those of this day.
 * @param {(stop: Plan.Stop) => Child} [actions]
 */
export function daySection(day, position, risks, actions) {
  const title = t("day.number", { position });
  const walked = t("day.walking", { km: number(day.walk_km, 1) });
  return h(
    "section.day.panel",
    { "data-hue": (position - 1) % HUES },
    h(
      "div.day-head",
      h(
        "h2",
        h("span", title),
        " ",
        dayOf(day.date, { weekday: "long", day: "numeric", month: "long" }),
      ),
      h("small", joined(t("day.stops", { count: day.stops.length }), walked)),
      day.weather && weather(day.weather),
    ),
    h(
      "div.stack",
      day.note && h("p.prose.muted", day.note),
      day.stops.length || day.fixed.length
        ? h("ol.timeline", steps(day, actions))
        : h("p.muted", t("day.free")),
      risks.length > 0 && remarks(risks, "warning", "warn"),
    ),
    day.stops.length > 0 && dayMap(day, t("map.label", { day: title })),
  );
}

/**
 * @param {Plan.Remark[]} list
 * @param {import("../ui/icons.js").IconName} picture
 * @param {import("../ui/controls.js").Tone} tone
 */
export function remarks(list, picture, tone) {
  return h(
    "ul.remarks",
    { "data-tone": tone },
    list.map((remark) => h("li", icon(picture), h("span", local(remark, "text")))),
  );
}

/** @param {Plan.Weather} forecast */
function weather(forecast) {
  const degrees = [forecast.low_c, forecast.high_c]
    .filter((value) => value != null)
    .map((value) => number(value));
  const text = joined(
    local(forecast, "summary"),
    degrees.length > 0 && `${degrees.join(" – ")} °C`,
    t(`source.${forecast.source}`),
  );
  return badge([icon(forecast.wet ? "rain" : "sun"), text], forecast.wet ? "info" : "neutral");
}

/**
 * @param {Plan.Day} day
 * @param {(stop: Plan.Stop) => Child} [actions]
 */
function steps({ stops, legs, lunch, fixed, base }, actions) {
  const timed = [
    ...legs.map((leg) => ({ start: leg.start, node: legStep(leg) })),
    ...stops.map((stop, index) => ({
      start: stop.start,
      node: stopStep(stop, index + 1, actions?.(stop)),
    })),
    ...fixed.map((point) => ({ start: point.start, node: fixedStep(point) })),
    ...(lunch ? [{ start: lunch.start, node: lunchStep(lunch) }] : []),
  ].sort((a, b) => Date.parse(a.start) - Date.parse(b.start));

  /** @type {(when: string, key: "day.leave" | "day.return", spot: Plan.Spot) => Child} */
  const atBase = (when, key, spot) =>
    base?.name === spot.name &&
    step(
      when,
      h("span.timeline-node.minor", icon("hotel")),
      h("p.muted", t(key, { place: local(named(spot), "name") })),
    );
  const [first, last] = [legs.at(0), legs.at(-1)];
  const leaving = timed.findIndex(({ start }) => start === first?.start);
  return [
    timed.map(({ node }, index) => [
      first && index === leaving && atBase(first.start, "day.leave", first.origin),
      node,
    ]),
    last && atBase(last.end, "day.return", last.destination),
  ];
}

/**
 * @param {string} when
 * @param {Child} node
 * @param {...Child} content
 */
function step(when, node, ...content) {
  return h(
    "li",
    h("time.timeline-when", { datetime: when }, h("b", clock(when))),
    node,
    h("div.timeline-body", ...content),
  );
}

/**
 * @param {Plan.Stop} stop
 * @param {number} position
 * @param {Child} actions
 */
function stopStep(stop, position, actions) {
  const { price, opening_hours: hours } = stop;
  const cost = price
    ? Number(price.amount)
      ? money(price)
      : t("stop.free")
    : t("stop.priceUnknown");
  return step(
    stop.start,
    h("span.timeline-node", position),
    h(
      "div.stop-head",
      h(
        "div.row",
        h("h3", local(named(stop), "name")),
        stop.must_see && badge(t("stop.mustSee"), "info"),
      ),
      actions && h("div.row.tight.screen-only", actions),
    ),
    h(
      "small",
      joined(
        t(`place.${stop.category}`),
        t("stop.until", { time: clock(stop.end) }),
        cost,
        stop.indoor && t("stop.indoor"),
        !hours && t("stop.hoursUnknown"),
      ),
    ),
    stop.note && h("p.small.prose", local(stop, "note")),
  );
}

/** @param {Plan.Leg} leg */
function legStep({ mode, minutes, distance_km: km, cost, source }) {
  const text = joined(
    t(`mode.${mode}`),
    duration(minutes),
    t("unit.km", { km: number(km, 1) }),
    cost && Number(cost.amount) && money(cost),
    t(`source.${source}`),
  );
  return h("li.travel", h("small", icon(MODE_ICONS[mode]), text));
}

/** @param {Plan.Lunch} lunch */
function lunchStep(lunch) {
  const { suggestion, near, during_visit: inside } = lunch;
  const spot = suggestion ?? near;
  const where =
    spot &&
    t(suggestion ? "lunch.try" : inside ? "lunch.inside" : "lunch.near", {
      place: local(named(spot), "name"),
    });
  return step(
    lunch.start,
    h("span.timeline-node.minor", icon("meal")),
    h("h3", t("lunch.title")),
    h("small", joined(duration(minutesOf(lunch)), where)),
  );
}

/** @param {Plan.FixedPoint} point */
function fixedStep(point) {
  const node = h(
    "span.timeline-node.minor",
    icon(point.kind === "excursion" ? "excursion" : "flight"),
  );
  return step(
    point.start,
    node,
    h("h3", local(point, "title")),
    h("small", joined(t("stop.booked"), t("stop.until", { time: clock(point.end) }))),
  );
}
