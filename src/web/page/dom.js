// Building elements. Words only ever enter as text nodes or attribute values, so a name cannot become markup.

import { t } from "./words.js";

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
function fill(element, children) {
  /** @type {(child: Child) => (Node | string)[]} */
  const nodes = (child) => {
    if (Array.isArray(child)) return child.flatMap(nodes);
    if (child === null || child === undefined || child === false) return [];
    return [typeof child === "number" ? String(child) : child];
  };
  element.replaceChildren(...nodes(children));
}

/**
 * `onclick` adds a listener, `--name` sets a style variable, and false or null leaves an attribute out.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A drawing that a screen reader skips.
 * @param {string} viewBox
 * @param {Child[]} children
 */
export function drawing(viewBox, ...children) {
  return svg("svg", { viewBox, "aria-hidden": "true" }, children);
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Redraws an element. The focus goes back to the control with the same `data-key`, or else to the element itself.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, children);
  if (!focused || focused === document.activeElement) return;
  const key = focused.getAttribute("data-key") ?? "";
  const twin = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!twin && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  (twin instanceof HTMLElement ? twin : element).focus({ preventScroll: true });
}

/**
 * @param {string} key
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(key, label, onclick, attributes = {}) {
  return h("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const close = button("close", "×", () => box.close(), { class: "round", "aria-label": t("Fermer", "Close") });
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() }, head, children);
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * A table whose first column names its rows.
 * @param {string[]} heads
 * @param {Child[][]} rows
 */
export function table(heads, rows) {
  const head = heads.map((words) => (words ? h("th", { scope: "col" }, words) : h("td")));
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/**
 * @param {File} file
 */
export function download(file) {
  const address = URL.createObjectURL(file);
  h("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
