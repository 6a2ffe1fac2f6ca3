/** What an impossible request gets: the wishes in conflict, and ways out that are known to work. */

import { fill, h } from "../core/dom.js";
import { ApiError } from "../core/failures.js";
import { local, t } from "../core/words.js";
import { button, notice } from "../ui/controls.js";

/**
 * Sends the wishes. If they cannot all hold, offers each relaxation as a button in `region`.
 * @param {HTMLElement} region
 * @param {(wishes: object) => Promise<unknown>} ask
 * @param {object} wishes
 * @param {boolean} [isNew] A new plan is asked for again as it was read, so that words such as
 *   "under 100 yuan" cannot bring a lifted limit back.
 */
export async function orRelax(region, ask, wishes, isNew = false) {
  fill(region);
  try {
    await ask(wishes);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "infeasible")) throw error;
    const { request, conflict, relaxations } = /** @type {Plan.Infeasible} */ (error.facts);
    const ways = relaxations.map((way) =>
      button(local(way, "text"), () =>
        orRelax(region, ask, { ...(isNew ? request : wishes), ...way.change }, isNew),
      ),
    );
    const reasons = conflict.map((remark) => h("li", local(remark, "text")));
    fill(
      region,
      notice(
        "warn",
        h("strong", t("planner.infeasible")),
        h("ul.bullets", reasons),
        ways.length > 0 && [h("p", t("planner.relax")), h("div.row", ways)],
      ),
    );
    region.scrollIntoView({ block: "nearest" });
  }
}
