/** Moves between screens without loading the page again. */

/**
 * What a screen is given. The signal aborts when the reader leaves it.
 * @typedef {{id: string | undefined, query: URLSearchParams, signal: AbortSignal}} Visit
 */

/**
 * @param {string} address
 * @param {{replace?: boolean}} [options]
 */
export function go(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  redraw();
}

export function redraw() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {() => unknown} draw Called now, and whenever the address changes. */
export function followAddress(draw) {
  addEventListener("popstate", draw);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.origin !== location.origin || !/^\/(app|p)\//.test(link.pathname)) return;
    event.preventDefault();
    go(link.href);
  });
  draw();
}

/**
 * A template tag for addresses, which keeps each value inside its own segment.
 * @param {TemplateStringsArray} fixed
 * @param {...(string | number)} values
 */
export function path(fixed, ...values) {
  return String.raw(fixed, ...values.map(encodeURIComponent));
}
