// The console shows the lines that clicks send, takes typed lines, and saves the dialogue as a transcript.

import { button, form } from "../core/controls.js";
import { download, h, redraw, span } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import {App} from "../core/app.js" */
/** @import {Block, Frame} from "../core/types.js" */

/** The console keeps at most this many replies. */
const KEPT = 300;

/** @param {Block} block */
function blockElement({ kind, spans }) {
  const parts = spans.map(([words, role]) => (role === "plain" ? words : span(role, words)));
  return span(`block ${kind}-block`, parts);
}

/** @param {App} app */
export function consoleDrawer(app) {
  const log = h("pre", { tabindex: 0, role: "log", "aria-live": "off" });
  const input = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", onkeydown: recallLine });
  const prompt = form({ class: "bar" }, send);
  const element = h(
    "section",
    { class: "drawer", "data-theme": "dark", hidden: true, "aria-label": "Console" },
    log,
    prompt,
  );
  /** @type {string[]} */
  const typed = [];
  let back = 0;

  function send() {
    if (!input.value.trim()) return;
    typed.unshift(input.value);
    app.type(input.value);
    input.value = "";
    back = 0;
  }

  /** @param {KeyboardEvent} event */
  function recallLine(event) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    back = Math.max(0, Math.min(typed.length, back + step));
    input.value = typed[back - 1] ?? "";
  }

  async function saveTranscript() {
    if (app.snapshot?.is_shared) {
      return warn(
        t(
          "La transcription montre les mains : attendez la fin de la donne.",
          "The transcript shows the hands: wait for the end of the deal.",
        ),
      );
    }
    const { result } = await app.ask("transcript");
    if (!result?.transcript) return;
    download(new File([result.transcript], "recre.transcript", { type: "text/plain" }));
    if (result.warning) warn(result.warning);
  }

  /** @param {string} words */
  const warn = (words) => add({ blocks: [{ kind: "paragraph", spans: [[words, "error"]] }] });

  /** @param {Frame} frame */
  function add({ blocks = [], error }) {
    // A request that was refused before it reached the shell has no text.
    const parts = blocks.length > 0 || !error ? blocks.map(blockElement) : span("block error", error);
    log.append(h("span", {}, parts));
    if (log.childElementCount > KEPT) log.firstElementChild?.remove();
    if (!element.hidden) log.scrollTop = log.scrollHeight;
  }

  function draw() {
    log.ariaLabel = t("Dialogue", "Dialogue");
    input.ariaLabel = t("Commande", "Command");
    input.placeholder = "help";
    const save = button("transcript", t("Transcription", "Transcript"), saveTranscript);
    redraw(prompt, h("span", { "aria-hidden": "true" }, ">>"), input, save);
  }

  draw();
  return {
    element,
    add,
    draw,
    clear: () => log.replaceChildren(),
    tellOfHiddenHand: () => warn(t("La réponse est cachée, comme la main.", "The reply is hidden, as the hand is.")),
    /** @param {string} dialogue */
    recap: (dialogue) => add({ blocks: dialogue ? [{ kind: "row", spans: [[dialogue, "plain"]] }] : [] }),
    toggle() {
      element.hidden = !element.hidden;
      log.scrollTop = log.scrollHeight;
      if (!element.hidden) input.focus();
    },
  };
}
