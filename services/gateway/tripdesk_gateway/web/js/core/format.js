/** Money, dates and durations in the reader's language. */

import { language, t } from "./words.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const locale = () => (language === "zh" ? "zh-CN" : "en-GB");

/**
 * Intl takes the amount as a string, so it never passes through a float.
 * @param {Api.Money} value
 * @param {Intl.NumberFormatOptions["signDisplay"]} [signDisplay]
 */
export function money({ amount, currency }, signDisplay = "negative") {
  const format = new Intl.NumberFormat(locale(), { style: "currency", currency, signDisplay });
  return format.format(/** @type {`${number}`} */ (amount));
}

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function number(value, decimals = 0) {
  return value.toLocaleString(locale(), { maximumFractionDigits: decimals });
}

/**
 * The day at the place itself. Travel times are never moved into the reader's zone.
 * @param {string} when An ISO date, or a date and time with the place's offset.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function day(when, parts = { weekday: "short", day: "numeric", month: "short" }) {
  return new Date(when.slice(0, 10)).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** @param {string} when */
export function fullDay(when) {
  return day(when, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
}

/**
 * The time on the place's own clocks; empty for a bare date.
 * @param {string} when
 */
export function clock(when) {
  return when.match(/\d\d:\d\d/)?.[0] ?? "";
}

/** @param {string} when */
export function dayAndClock(when) {
  return `${day(when)} ${clock(when)}`.trim();
}

/**
 * When something happened at the desk, in the reader's zone.
 * @param {string} instant
 */
export function moment(instant) {
  return new Date(instant).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** @param {number} bytes */
export function fileSize(bytes) {
  return bytes < 1e6 ? `${number(Math.ceil(bytes / 1e3))} kB` : `${number(bytes / 1e6, 1)} MB`;
}

/** @param {number} total Minutes. */
export function duration(total) {
  const [hours, minutes] = [Math.floor(Math.round(total) / 60), Math.round(total) % 60];
  if (!hours) return t("unit.minutes", { minutes });
  return t(minutes ? "unit.hoursMinutes" : "unit.hours", { hours, minutes });
}

/** @param {{start: string, end: string}} span */
export function minutesOf({ start, end }) {
  return (Date.parse(end) - Date.parse(start)) / MINUTE;
}

/**
 * How many times the calendar turns between the two local dates.
 * @param {{start: string, end: string}} span
 */
export function nightsOf({ start, end }) {
  return (Date.parse(end.slice(0, 10)) - Date.parse(start.slice(0, 10))) / DAY;
}

/**
 * The reader's date some days from now, as a date field wants it.
 * @param {number} days
 */
export function dateFromToday(days) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/** @param {...(string | number | null | undefined | false)} facts */
export function joined(...facts) {
  return facts.filter(Boolean).join(" · ");
}
