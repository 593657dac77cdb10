// The page reaches the shell over HTTP, or in a worker that runs the same code as wasm.

import { Folder } from "./storage.js";
import { t } from "./words.js";

/** @import {Frame, Transport} from "./types.js" */

/** @type {Transport} */
async function server(request, take, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request), signal });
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
  const source = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const address = location.href.split(/[?#]/)[0];
  let isKeeping = true;

  function launch() {
    const [name, seed] = crypto.getRandomValues(new Uint32Array(2));
    const worker = new Worker(source);
    worker.postMessage(engines);
    return { worker, folder: new Folder(), opening: { worker: name.toString(16), seed, address } };
  }

  let current = launch();
  return (request, take, signal) =>
    new Promise((resolve, reject) => {
      const { worker, folder, opening } = current;
      // A busy worker reads no messages, so an abort replaces it, unless the worker holds the only copy of the games.
      signal.onabort = () => {
        if (!isKeeping) return;
        worker.terminate();
        current = launch();
        reject(signal.reason);
      };
      worker.onerror = reject;
      let hasLost = false;
      worker.onmessage = ({ data }) => {
        /** @type {Frame} */
        const frame = JSON.parse(data);
        for (const change of frame.changes ?? []) hasLost = !folder.apply(change) || hasLost;
        if (hasLost && isKeeping && frame.notices) {
          isKeeping = false;
          frame.notices.push(t("Ce navigateur ne garde pas la partie.", "This browser is not keeping the game."));
        }
        take(frame);
        if (!frame.done) return;
        signal.onabort = null;
        resolve();
      };
      worker.postMessage(JSON.stringify({ ...opening, ...request, files: folder.news() }));
    });
}

/** Chooses the worker if the page carries its engines. Returns null if this browser is too old to run them. */
export function connect() {
  const [script, engines] = ["worker", "engines"].map((id) => document.getElementById(id)?.textContent);
  if (!script || !engines) return server;
  return typeof DecompressionStream === "function" && typeof WebAssembly === "object" ? offline(script, engines) : null;
}
