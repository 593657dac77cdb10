// This worker runs the shell for the offline page. Its first message is the wasm module; the others are requests.

/** @typedef {{memory: WebAssembly.Memory, inbox: (length: number) => number, answer: () => void}} Engines */

/**
 * @param {string} base64
 * @returns {Promise<Engines>}
 */
async function load(base64) {
  const packed = atob(base64);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await new Response(unpacked).arrayBuffer();
  const worker = {
    now: () => performance.now(),
    date: () => Date.now(),
    /** @type {(start: number, length: number) => void} */
    send: (start, length) =>
      postMessage(new TextDecoder().decode(new Uint8Array(engines.memory.buffer, start, length))),
  };
  const engines = /** @type {Engines} */ ((await WebAssembly.instantiate(module, { worker })).instance.exports);
  return engines;
}

/** @type {Promise<Engines> | undefined} */
let loading;

onmessage = ({ data }) => {
  if (!loading) {
    loading = load(data);
    return;
  }
  loading
    .then((engines) => {
      const request = new TextEncoder().encode(data);
      const start = engines.inbox(request.length);
      new Uint8Array(engines.memory.buffer).set(request, start);
      engines.answer();
    })
    .catch(reportError);
};
