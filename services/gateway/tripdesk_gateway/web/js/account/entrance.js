/** Signing in and registering. */

import { changeSession, config, send } from "../core/api.js";
import { h, svg } from "../core/dom.js";
import { go } from "../core/navigation.js";
import { t } from "../core/words.js";
import { linkButton } from "../ui/controls.js";
import { field, form, input } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { contactFields, newPasswordField } from "./fields.js";

/** @param {import("../core/navigation.js").Visit} visit */
export function screen({ query }) {
  const registering = location.pathname.startsWith("/app/register");
  const wanted = query.get("next") ?? "";

  /** @param {Record<string, string>} values */
  async function enter({ username, password, real_name: name, phone }) {
    if (registering)
      await send("POST", "/api/register", {
        username,
        password,
        real_name: name || null,
        phone: phone || null,
      });
    await changeSession("POST", "/api/session", { username, password });
    go(wanted.startsWith("/app/") ? wanted : "/app/chat", { replace: true });
  }

  const fields = [
    field(
      t("account.username"),
      input("username", {
        required: true,
        maxlength: 64,
        autocomplete: "username",
        autocapitalize: "none",
      }),
    ),
    registering
      ? [newPasswordField(t("account.password")), ...contactFields()]
      : field(
          t("account.password"),
          input("password", { type: "password", required: true, autocomplete: "current-password" }),
        ),
  ];
  const title = t(registering ? "auth.register" : "auth.signIn");
  const other = registering
    ? [
        t("auth.haveAccount"),
        " ",
        h("a", { href: `/app/sign-in${location.search}` }, t("auth.signIn")),
      ]
    : [
        t("auth.noAccount"),
        " ",
        h("a", { href: `/app/register${location.search}` }, t("auth.register")),
      ];

  return h(
    "div.entrance",
    hero(),
    h(
      "div.entrance-form.stack",
      h("h1", title),
      config.demo && !registering && h("p.muted.small", t("auth.demo")),
      form({ fields, submit: title, action: enter }),
      h("p.muted", other),
      config.planner && linkButton(t("auth.guest"), "/app/planner", { icon: "map" }),
    ),
  );
}

function hero() {
  const promises = /** @type {const} */ (["chat", "shield", "document"]);
  return h(
    "div.hero",
    routeMap(),
    h("p.hero-title", t("hero.title")),
    h("p", t("hero.text")),
    h(
      "ul",
      promises.map((promise) => h("li", icon(promise), t(`hero.${promise}`))),
    ),
  );
}

/** Arcs between airports over a globe's meridians. */
function routeMap() {
  const airports = /** @type {const} */ ([
    ["LHR", 70, 190],
    ["ZRH", 170, 235],
    ["PEK", 470, 150],
    ["SHA", 540, 240],
  ]);
  return svg(
    "svg.route-map",
    { viewBox: "0 0 620 300", "aria-hidden": "true" },
    [120, 260, 400].map((rx) => svg("ellipse", { cx: 310, cy: 460, rx, ry: 400 })),
    [150, 250].map((y) => svg("path.parallel", { d: `M0 ${y + 40}Q310 ${y - 60} 620 ${y + 40}` })),
    svg("path.route", {
      d: "M70 190Q130 170 170 235M470 150Q530 170 540 240M70 190Q260 -40 470 150",
    }),
    svg("path.route.flown", { d: "M170 235Q310 40 470 150" }),
    airports.map(([code, x, y]) => [
      svg("circle", { cx: x, cy: y, r: 5 }),
      svg("text", { x, y: y + 26 }, code),
    ]),
  );
}
