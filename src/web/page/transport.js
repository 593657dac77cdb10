// The two ways to reach the shell: over HTTP, or in a worker that runs the same code as wasm.

import { apply, files } from "./storage.js";
import { t } from "./words.js";

/** @import {Frame, Transport} from "./types.js" */

/** @type {Transport} */
async function server(request, take) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request) });
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach((line) => take(JSON.parse(line)));
  }
}

/**
 * @param {string} script The worker's source.
 * @param {string} engines The wasm module, gzipped, in base 64.
 * @returns {Transport}
 */
function offline(script, engines) {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const [tab, seed] = crypto.getRandomValues(new Uint32Array(2));
  /** @type {object | null} */
  let opening = { files: files(), tab: tab.toString(16), seed, address: location.href.split(/[?#]/)[0] };
  let hasWarned = false;
  worker.postMessage(engines);
  return (request, take) =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => {
        /** @type {Frame} */
        const frame = JSON.parse(data);
        const isKept = (frame.changes ?? []).map(apply).every(Boolean);
        if (!isKept && frame.notices && !hasWarned) {
          hasWarned = true;
          frame.notices.push(t("Ce navigateur ne garde pas la partie.", "This browser is not keeping the game."));
        }
        take(frame);
        if (frame.done) resolve();
      };
      worker.postMessage(JSON.stringify({ ...opening, ...request }));
      opening = null;
    });
}

/** The offline page is the one that carries its engines. */
export function connect() {
  const [script, engines] = ["worker", "engines"].map((id) => document.getElementById(id)?.textContent);
  return script && engines ? offline(script, engines) : server;
}
