/** Publishes a fixed snapshot of a plan, or withdraws it. */

import { send, session } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { path } from "../core/navigation.js";
import { t } from "../core/words.js";
import { button, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, field, form, input } from "../ui/forms.js";
import { toast } from "../ui/toast.js";

/**
 * @param {Plan.Itinerary} plan Its `publication` is kept up to date.
 * @param {string} address
 */
export function share(plan, address) {
  const content = h("div.stack");

  /** @param {Record<string, string>} values */
  async function publish({ listed }) {
    plan.publication = await send("POST", `${address}/publish`, {
      visibility: listed ? "listed" : "unlisted",
      version: plan.version,
    });
    draw();
  }

  async function withdraw() {
    await send("DELETE", `${address}/publish`);
    plan.publication = null;
    draw();
    toast(t("share.withdrawn"));
  }

  function draw() {
    const { publication } = plan;
    fill(
      content,
      h("p.muted", t("share.text")),
      publication && linkTo(publication),
      publication &&
        publication.version !== plan.version &&
        notice("info", t("share.older", { version: publication.version })),
      form({
        fields: session.user
          ? checkbox(t("share.list"), {
              name: "listed",
              checked: publication?.visibility === "listed",
            })
          : h("small", t("share.guest")),
        submit: t(publication ? "share.update" : "share.create"),
        action: publish,
        beside: publication && button(t("share.withdraw"), withdraw),
      }),
    );
    content.querySelector("input")?.focus();
  }

  draw();
  openDialog(t("share.title"), () => content);
}

/** @param {Plan.Publication} publication */
function linkTo({ slug }) {
  const link = input("link", {
    readonly: true,
    value: location.origin + path`/p/${slug}`,
    onfocus: () => link.select(),
  });
  const copy = () =>
    navigator.clipboard.writeText(link.value).then(
      () => toast(t("share.copied")),
      () => link.focus(),
    );
  // Over plain HTTP there is no clipboard; the selected link can still be copied by hand.
  return h(
    "div.link-row",
    field(t("share.link"), link),
    isSecureContext && button(t("share.copy"), copy),
  );
}
