/**
 * Builds elements. A string always becomes a text node, so nothing that a person, a document or
 * a model wrote can turn into markup.
 */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | {[index: number]: Child, flat: unknown}} Child Arrays may nest. */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {{[name: string]: string | number | boolean | null | undefined | Listener}} Attributes */

/**
 * @template {string} Spec
 * @typedef {Spec extends `${infer Tag}.${string}` ? Tag : Spec} TagOf
 */

/**
 * An HTML element: `h("button.primary", { onclick }, "Save")`.
 * @template {string} Spec
 * @param {Spec} spec A tag and its classes, joined by dots.
 * @param {...(Child | Attributes)} parts
 */
export function h(spec, ...parts) {
  return /** @type {HTMLElementTagNameMap[TagOf<Spec> & keyof HTMLElementTagNameMap]} */ (
    build("http://www.w3.org/1999/xhtml", spec, parts)
  );
}

/**
 * @param {string} spec
 * @param {...(Child | Attributes)} parts
 */
export function svg(spec, ...parts) {
  return /** @type {SVGElement} */ (build("http://www.w3.org/2000/svg", spec, parts));
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap(nodes));
}

/**
 * Hands numbers to the style sheet as custom properties; the content policy forbids `style=`.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, number>} values
 */
export function withVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

let lastId = 0;

export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * @param {string} namespace
 * @param {string} spec
 * @param {(Child | Attributes)[]} parts
 */
function build(namespace, spec, parts) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElementNS(namespace, tag);
  for (const part of parts) {
    if (part && typeof part === "object" && !(part instanceof Node) && !Array.isArray(part)) {
      setAttributes(element, /** @type {Attributes} */ (part));
    } else {
      element.append(...nodes(/** @type {Child} */ (part)));
    }
  }
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child == null || child === "") return [];
  return [child instanceof Node ? child : String(child)];
}
