// The page reaches the shell over HTTP, or in a worker that runs the same code as wasm.

import { Folder, isFull } from "./storage.js";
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

const notKeeping = () =>
  isFull()
    ? t(
        "Ce navigateur est plein et ne garde pas la partie. Téléchargez vos parties, puis supprimez-en dans « Mes parties ».",
        "This browser is full and is not keeping the game. Download your games, then delete some in “My games”.",
      )
    : t("Ce navigateur ne garde pas la partie.", "This browser is not keeping the game.");

/**
 * @param {string} script The worker's source.
 * @param {string} engines The wasm module, gzipped, in Ascii85.
 * @returns {Transport}
 */
function offline(script, engines) {
  const source = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const address = location.href.split(/[?#]/)[0];
  /** The browser has refused the last change to each of these files. @type {Set<string>} */
  const lost = new Set();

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
        if (lost.size > 0) return;
        worker.terminate();
        current = launch();
        reject(signal.reason);
      };
      worker.onerror = reject;
      const wasKeeping = lost.size === 0;
      worker.onmessage = ({ data }) => {
        /** @type {Frame} */
        const frame = JSON.parse(data);
        for (const change of frame.changes ?? []) {
          // The index is only a cache.
          if (folder.apply(change) || change.key === "index") lost.delete(change.key);
          else lost.add(change.key);
        }
        if (wasKeeping && lost.size > 0) frame.notices?.push(notKeeping());
        take(frame);
        if (!frame.done) return;
        signal.onabort = null;
        resolve();
      };
      worker.postMessage(JSON.stringify({ ...opening, ...request, files: folder.news(), is_full: isFull() }));
    });
}

/** Chooses the worker if the page carries its engines. Returns null if this browser is too old to run them. */
export function connect() {
  const [script, engines] = ["worker", "engines"].map((id) => document.getElementById(id)?.textContent);
  if (!script || !engines) return server;
  return typeof DecompressionStream === "function" && typeof WebAssembly === "object" ? offline(script, engines) : null;
}
