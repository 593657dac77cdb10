// Builds and redraws elements. Text only enters as text nodes or attribute values, so a name cannot become markup.

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, unknown>} Attributes */

/** This map holds the names of each element's handlers, such as `onclick`. @type {WeakMap<Node, string[]>} */
const handlers = new WeakMap();

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : new Text(String(child))];
}

/**
 * `onclick` sets a handler, `--name` sets a style variable, and false or null leaves an attribute out.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      Reflect.set(element, name, value);
      handlers.set(element, [...(handlers.get(element) ?? []), name]);
    } else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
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

/** @type {(className: string, ...children: Child[]) => HTMLElement} */
export const div = (className, ...children) => h("div", { class: className }, children);
/** @type {(className: string, ...children: Child[]) => HTMLElement} */
export const span = (className, ...children) => h("span", { class: className }, children);
/** @param {Child[]} children */
export const p = (...children) => h("p", {}, children);
/** @type {(look: string, d: string, attributes?: Attributes) => SVGElement} */
export const penStroke = (look, d, attributes) => svg("path", { class: `pen ${look}`, d, ...attributes });

/**
 * Makes a drawing that screen readers skip.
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
 * A redraw reuses a node of the same identity. The identity is the tag name, with the key or else the first class.
 * @param {Node} node
 */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}` : "";
}

/**
 * Changes a node on the page to match a fresh node of the same identity.
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    // The page's security policy allows styles to be set only as properties.
    if (name === "style") old.style.cssText = value ?? "";
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of [old, fresh].flatMap((node) => handlers.get(node) ?? [])) {
    Reflect.set(old, name, Reflect.get(fresh, name));
  }
  handlers.set(old, handlers.get(fresh) ?? []);
  updateChildren(old, [...fresh.childNodes]);
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function updateChildren(parent, wanted) {
  let rest = [...parent.childNodes];
  for (const fresh of wanted) {
    const at = rest.findIndex((old) =>
      fresh.parentNode === parent ? old === fresh : identity(old) === identity(fresh),
    );
    if (at < 0) {
      parent.insertBefore(fresh, rest[0] ?? null);
      continue;
    }
    rest.slice(0, at).forEach((old) => old.remove());
    if (rest[at] !== fresh) update(rest[at], fresh);
    rest = rest.slice(at + 1);
  }
  rest.forEach((old) => old.remove());
}

/**
 * Redraws an element. Nodes that remain are changed in place, so a button survives between a press and its release.
 * If the focused control is removed, the focus goes to the button with the same key, or else to the element.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  updateChildren(element, nodes(children));
  if (!focused || focused === document.activeElement) return;
  const key = focused.getAttribute("data-key") ?? "";
  const twin = element.querySelector(`button[data-key="${CSS.escape(key)}"]`);
  if (!twin && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  (twin instanceof HTMLElement ? twin : element).focus({ preventScroll: true });
}

/**
 * Makes a table whose first column names its rows.
 * @param {string[]} heads
 * @param {Child[][]} rows
 */
export function table(heads, rows) {
  const head = heads.map((words) => (words ? h("th", { scope: "col" }, words) : h("td")));
  const cell = (/** @type {Child} */ content, /** @type {number} */ column) =>
    column === 0 ? h("th", { scope: "row" }, content) : h("td", {}, content);
  const body = rows.map((cells) => h("tr", {}, cells.map(cell)));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** @param {File} file */
export function download(file) {
  const address = URL.createObjectURL(file);
  h("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
