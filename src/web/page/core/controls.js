// Builds the buttons, forms and dialogs that the screens and the games share.

import { div, h, p } from "./dom.js";
import { explained, t } from "./words.js";

/** @import {App} from "./app.js" */
/** @import {Attributes, Child} from "./dom.js" */

/** @type {(key: string, label: Child, onclick: (event: MouseEvent) => unknown, more?: Attributes) => HTMLElement} */
export const button = (key, label, onclick, more) =>
  h("button", { type: "button", "data-key": key, onclick, ...more }, label);

/** @type {(key: string, sign: string, label: string, onclick: () => unknown, more?: Attributes) => HTMLElement} */
export const roundButton = (key, sign, label, onclick, more) =>
  button(key, sign, onclick, { class: "round", "aria-label": label, ...more });

/** @type {(key: string, label: string, isOn: boolean, onclick: () => unknown) => HTMLElement} */
export const toggleButton = (key, label, isOn, onclick) =>
  button(key, label, onclick, { "aria-pressed": String(isOn) });

/**
 * Makes a button that turns one of the board's overlays on or off.
 * @type {(app: App, key: "isNumbered" | "showsThreats", label: string) => HTMLElement}
 */
export const overlayButton = (app, key, label) =>
  toggleButton(key, label, app.overlays[key], () => {
    app.overlays[key] = !app.overlays[key];
    // The coach's ranks would be taken for the numbers of moves.
    if (key === "isNumbered") app.advice = null;
    app.onChange();
  });

/** @type {(app: App) => Child} */
export const threatsButton = (app) => app.maySeeThreats && overlayButton(app, "showsThreats", t("Menaces", "Threats"));

/**
 * Makes a button that copies some text, then says whether the copy worked.
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  /** @param {MouseEvent} event */
  async function copy(event) {
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page served over the local network has no `navigator.clipboard`.
      const area = h("textarea", { class: "unseen", readonly: true }, text);
      control.after(area);
      area.select();
      isCopied = document.execCommand("copy");
      area.remove();
      control.focus();
    }
    control.textContent = isCopied ? t("Copié !", "Copied!") : t("Copie impossible", "Could not copy");
  }
  return button("copy", label, copy, { class: "main", "aria-live": "polite" });
}

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
export const labelled = (label, input) => h("label", { class: "field" }, label, input);

/** @type {(attributes: Attributes, take: (file: File, input: HTMLInputElement) => unknown) => HTMLElement} */
export function fileInput(attributes, take) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.files?.[0] && take(target.files[0], target);
  return h("input", { type: "file", onchange, ...attributes });
}

/**
 * Makes a form that calls `submit` instead of loading a page.
 * @param {Attributes} attributes
 * @param {(data: FormData, submitter: HTMLElement | null) => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(event.target), event.submitter);
  };
  return h("form", { ...attributes, onsubmit }, children);
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const close = roundButton("close", "×", t("Fermer", "Close"), () => box.close());
  const head = div("dialog-head", h("h2", {}, title), close);
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() }, head, children);
  document.body.append(box);
  box.showModal();
  // The browser has scrolled to the control that has the focus.
  box.scrollTop = 0;
  return box;
}

/**
 * Asks before an action that cannot be undone. The safe choice is the main one.
 * @param {string} title
 * @param {string[]} warnings
 * @param {string} keepLabel
 * @param {[key: string, label: string, act: () => unknown]} action
 */
export function confirmation(title, warnings, keepLabel, [key, label, act]) {
  const keep = button("keep", keepLabel, () => box.close(), { class: "main" });
  const proceed = button(key, label, () => (box.close(), act()));
  const paragraphs = warnings.map((words) => p(words));
  const box = dialog(title, paragraphs, div("row", keep, proceed));
}

/**
 * Opens a dialog whose `start` sends a line that starts a game. The dialog then closes, or shows the refusal.
 * @param {App} app
 * @param {string} title
 * @param {Record<string, string>} labels The label of the field for each option that a refusal may name.
 * @param {Child[]} children
 */
export function startDialog(app, title, labels, ...children) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const box = dialog(title, children, refusal);
  const refuse = (/** @type {string} */ words) => refusal.replaceChildren(explained(words, labels));
  /** @type {(line: string, file?: string) => Promise<void>} */
  const start = async (line, file) => {
    const { error, cause } = await app.start(line, "form", file);
    if (error) refuse(cause ?? error);
    else box.close();
  };
  return { start, refuse };
}
