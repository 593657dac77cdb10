// Measures the page and the server: RECRE=../../target/release/recre node speed.js

import assert from "node:assert/strict";

import { OFFLINE, launch, post, serve, visit } from "./support.js";

const [browser, server] = await Promise.all([launch(), serve()]);
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);

const starts = [];
for (let run = 0; run < 5; run++) {
  const tab = await visit(browser, OFFLINE);
  starts.push(await tab.page.evaluate("performance.now()"));
  await tab.close();
}
console.log(`The offline page is ready in ${quantile(starts, 0.5)} ms.`);

let clients = 0;

/** A browser without a page. It gives the last frame of each line. */
function client() {
  const number = clients++;
  return async (line) => {
    const frame = await post(new URL(server.url).port, number, { line });
    assert.equal(frame.error, null);
    return frame;
  };
}

const letters = (number) =>
  number ? letters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : "";
const diagonal = Array.from({ length: 662 }, (_, step) => `${letters(15 + 3 * step)}${15 + 3 * step}`);
for (const moves of [["H8"], diagonal]) {
  const { result, sight } = await client()(`play gomoku; ${moves.join("; ")}; share`);
  const tab = await visit(browser, result.link);
  const frames = await tab.page.locator("canvas").evaluate(async (canvas) => {
    const times = [];
    while (times.length < 200) {
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaX: -9, deltaY: -9 }));
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  });
  console.log(
    `Scrolling ${sight.state.columns}×${sight.state.rows}: ${quantile(frames, 0.5)} ms a frame, ${quantile(frames, 0.95)} at the 95th centile.`,
  );
  await tab.close();
}
await browser.close();

/** Each of 200 browsers makes a move every half second, and must find them all on its sheet. */
async function crowd() {
  const times = [];
  const play = async (_, number) => {
    const [send, moves] = [client(), []];
    await new Promise((resolve) => setTimeout(resolve, 2.5 * number));
    await send("play gomoku");
    for (const column of "CEGIKMDFHJ") {
      moves.push(`${column}${3 + ((number + moves.length ** 2) % 11)}`);
      const began = performance.now();
      assert.deepEqual((await send(moves.at(-1))).sight.state.moves, moves);
      times.push(performance.now() - began);
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  };
  await Promise.all(Array.from({ length: 200 }, play));
  return `${times.length} moves, none lost, in ${quantile(times, 0.5)} ms, ${quantile(times, 0.99)} at the 99th centile`;
}
console.log(`200 browsers: ${await crowd()}.`);
const search = client()("play gomoku vs=hard time=15000; H8");
console.log(`The same during a long search: ${await crowd()}.`);
await search;
await server.stop();
