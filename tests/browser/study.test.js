// Taking back, trying and learning, with the page's own controls.

import assert from "node:assert/strict";

import { place, stage } from "./support.js";

const { onBoth } = await stage();

onBoth("a move is taken back, and a round is given up after a question", async (tab) => {
  await tab.type("play morpion vs=hard first=1");
  await tab.click("A1", "undo");
  assert.equal(await tab.page.locator(".noughts button svg").count(), 0);
  await tab.click("hint 3");
  assert.equal(await tab.page.locator(".noughts [data-rank]").count(), 3);
  await tab.click("resign", "keep");
  assert.equal(await tab.isOver(), false);
  await tab.click("resign", "give-up");
  assert.match(await tab.status(), /a gagné/);
});

onBoth("a turning point is tried, its variations are walked, and the game is as it was", async (tab) => {
  await tab.type("play gomoku time=20 moves=h8g9c3i9m3h9c13f9m13e9");
  const ending = await tab.status();
  await tab.click("analyse");
  assert.equal(await tab.page.locator(".curve circle").count(), await tab.page.locator(".turning").count());
  await tab.click("try7");
  assert.match(await tab.text(".review h2"), /Étude · variante 2\/2 · 7\/7/);
  await tab.click("earlier");
  assert.match(await tab.text(".review h2"), /variante 1\/2 · 10\/10/);
  await tab.click("first", "versus");
  await tab.page.locator("canvas").click(await place(tab, 2, -2));
  await tab.idle();
  assert.match(await tab.text(".review h2"), /variante 3\/3 · 2\/2/);
  await tab.click("export");
  assert.match(String(await tab.download("sgf")), /\(;B\[jf\];W\[..\]\)\)/);
  await tab.click("visit7");
  assert.match(await tab.text(".review h2"), /Revue · manche 1 · 7\/10/);
  await tab.click("back");
  assert.equal(await tab.status(), ending);
});

onBoth("a file is opened, and a faulty one is refused in its dialog", async (tab) => {
  const choose = (text) =>
    tab.page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "ma partie.sgf", mimeType: "text/plain", buffer: Buffer.from(text) });
  await tab.click("position");
  await choose("(;GM[4];B[hh];W[hh])");
  await tab.page
    .getByRole("dialog")
    .getByText(/le coup 2 \(H8\) est illégal/)
    .waitFor();
  await choose("(;GM[4]PB[<b>Ana]PW[Ben];B[hh](;W[ii])(;W[jj]))");
  await tab.page.getByText("Au tour de <b>Ana").first().waitFor();
  await tab.click("variations", "later", "prev");
  assert.deepEqual(await tab.page.locator(".extras button").allInnerTexts(), [
    "I9",
    "J10",
    "Contre l'ordinateur",
    "Commenter",
  ]);
});

onBoth("a game of a collection is chosen, and its comments are read, written and exported", async (tab) => {
  await tab.click("position");
  await tab.key("game-number").fill("2");
  const buffer = Buffer.from("(;GM[4];B[aa])(;GM[4];B[hh]C[<b>Centre</b>];W[ii])");
  await tab.page.locator("dialog input[type=file]").setInputFiles({ name: "l'an.sgf", mimeType: "text/plain", buffer });
  await tab.click("variations", "prev");
  assert.equal(await tab.text(".comment"), "<b>Centre</b>");
  await tab.click("note");
  await tab.page.locator("dialog textarea").fill(`C'est "bien"; #1 $turn`);
  await tab.click("keep-note");
  assert.equal(await tab.text(".comment"), `C'est "bien"; #1 $turn`);
  await tab.click("next");
  assert.equal(await tab.page.locator(".comment").isVisible(), false);
  await tab.click("export");
  assert.match(String(await tab.download("sgf")), /^\(;GM\[4\];B\[aa\]\)\n.*B\[hh\]C\[C'est "bien"; #1 \$turn\]/s);
});

onBoth("a hand is picked, and the coach says whether to take", async (tab) => {
  await tab.click("bid", "J♥", "9♥", "A♥", "A♠", "A♣", "10♥", "ask");
  assert.match(await tab.page.locator(".ranking li").first().innerText(), /^Prendre ♥ \+\d+/);
  await tab.click("resign", "give-up");
  assert.equal(await tab.page.locator(".seat.open").count(), 4);
});
