/** The planner's form: its fields, and the request that they make. */

import { fill, h, uniqueId } from "../core/dom.js";
import { dateFromToday } from "../core/format.js";
import { local, t } from "../core/words.js";
import { checkbox, field, input, select } from "../ui/forms.js";

const INTERESTS = /** @type {const} */ ([
  "history",
  "museum",
  "art",
  "park",
  "nature",
  "landmark",
  "neighbourhood",
  "food",
  "shopping",
  "amusement",
]);
const PACES = /** @type {const} */ (["relaxed", "moderate", "packed"]);
const MODES = /** @type {const} */ (["transit", "walk", "taxi", "drive"]);
const PARTY = /** @type {const} */ (["adults", "children", "seniors"]);

/** @param {Plan.PlannedCity[]} cities */
export function wishFields(cities) {
  const [cityList, areaList] = [
    h("datalist", { id: uniqueId() }),
    h("datalist", { id: uniqueId() }),
  ];
  const options = (/** @type {{name: string}[]} */ named) =>
    named.map((one) => h("option", { value: local(one, "name") }));
  const city = input("city", {
    required: true,
    maxlength: 200,
    list: cityList.id,
    autocomplete: "off",
  });
  fill(cityList, options(cities));
  city.addEventListener("input", () =>
    fill(areaList, options(cityNamed(cities, city.value)?.areas ?? [])),
  );

  /** @type {[string, string]} */
  const unset = ["", t("planner.any")];
  return [
    h(
      "div.fields",
      field(t("planner.city"), city),
      field(
        t("planner.start"),
        input("start_date", { type: "date", required: true, value: dateFromToday(7) }),
      ),
      field(
        t("planner.days"),
        input("days", { type: "number", required: true, min: 1, max: 14, value: 3 }),
      ),
      field(
        t("planner.pace"),
        select("pace", [unset, ...PACES.map((pace) => choice(pace, t(`pace.${pace}`)))]),
      ),
      field(
        t("planner.transport"),
        select("transport", [unset, ...MODES.map((mode) => choice(mode, t(`mode.${mode}`)))]),
      ),
      field(
        t("planner.area"),
        input("stay_area", { maxlength: 200, list: areaList.id, autocomplete: "off" }),
      ),
    ),
    h(
      "fieldset",
      h("legend", t("planner.interests")),
      h(
        "div.row.chips",
        INTERESTS.map((value) => checkbox(t(`place.${value}`), { name: "interests", value })),
      ),
    ),
    field(t("planner.mustSee"), input("must_see"), t("planner.mustSeeHint")),
    field(
      t("planner.notes"),
      h("textarea", {
        name: "notes",
        rows: 2,
        maxlength: 4000,
        placeholder: t("planner.notesExample"),
      }),
    ),
    h(
      "details",
      h("summary", t("planner.more")),
      h(
        "div.fields",
        PARTY.map((who) =>
          field(
            t(`planner.${who}`),
            input(who, { type: "number", min: 0, max: 50, placeholder: who === "adults" ? 1 : 0 }),
          ),
        ),
        field(t("planner.dayStart"), input("day_start", { type: "time" })),
        field(t("planner.dayEnd"), input("day_end", { type: "time" })),
        field(
          t("planner.walk"),
          input("max_walk_km", { type: "number", min: 0, max: 1000, step: "any" }),
        ),
        field(
          t("planner.budget"),
          input("budget", { type: "number", min: 0, max: 1e9, step: 0.01 }),
          t("planner.budgetHint"),
        ),
      ),
    ),
    cityList,
    areaList,
  ];
}

/**
 * Only what was filled in: a field that is set would win over the traveller's own words.
 * @param {Record<string, string>} values
 * @param {FormData} data
 * @param {Plan.PlannedCity[]} cities
 */
export function wishesFrom(values, data, cities) {
  const { adults, children, seniors, budget, must_see: mustSee, ...rest } = values;
  // A city without a catalogue can only be planned through AMap, which covers China.
  const currency = cityNamed(cities, values.city)?.currency ?? "CNY";
  const wishes = {
    ...rest,
    interests: data.getAll("interests"),
    must_see: mustSee
      .split(/[,，、;；]/)
      .map((name) => name.trim())
      .filter(Boolean),
    party: (adults || children || seniors) && {
      adults: Number(adults || 1),
      children: Number(children),
      seniors: Number(seniors),
    },
    budget: budget && { amount: budget, currency },
  };
  return Object.fromEntries(Object.entries(wishes).filter(([, value]) => String(value).trim()));
}

/**
 * @param {Plan.PlannedCity[]} cities
 * @param {string} typed
 */
function cityNamed(cities, typed) {
  return cities.find((city) =>
    [city.name.toLowerCase(), city.name_zh].includes(typed.trim().toLowerCase()),
  );
}

/** @type {(value: string, label: string) => [string, string]} */
const choice = (value, label) => [value, label];
