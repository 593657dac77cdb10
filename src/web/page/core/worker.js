// This worker runs the shell for the offline page. Its first message is the wasm module; the others are requests.

/** @typedef {{memory: WebAssembly.Memory, inbox: (length: number) => number, answer: () => void}} Engines */

/**
 * Decodes Ascii85, which browsers lack. It makes the file 180 kB smaller than base 64 does.
 * @param {string} text
 */
function decode(text) {
  const digits = text.replaceAll("z", "!!!!!");
  const padded = `${digits}uuuu`;
  const bytes = new DataView(new ArrayBuffer(padded.length));
  for (let group = 0; 5 * group < digits.length; group++) {
    let word = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) word = 85 * word + padded.charCodeAt(at) - 33;
    bytes.setUint32(4 * group, word);
  }
  return bytes.buffer.slice(0, Math.floor((4 * digits.length) / 5));
}

/**
 * @param {string} packed
 * @returns {Promise<Engines>}
 */
async function load(packed) {
  const unpacked = new Blob([decode(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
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
