// An action applies to the position that the person saw, once.

import assert from "node:assert/strict";

import { PHONE, stage } from "./support.js";

const { server, onPage, onBoth } = await stage();
const cell = (tab, name) => tab.key(name).getAttribute("aria-label");
const guesses = (tab) => tab.page.locator(".tile-row[role=img]").count();

onBoth("each tab keeps its own game", async (tab) => {
  await tab.type("play morpion first=1");
  const other = await tab.another("#home");
  await other.type("play gomoku; H8");
  await tab.click("B2");
  assert.equal(await cell(tab, "B2"), "B2, X");
  await other.page.reload();
  await other.idle();
  assert.match(await other.text("h1"), /Cinq en ligne/);
  assert.match(await other.status(), /Joueur 2/);
});

onBoth("a friend's link in a new tab does not take the first tab's guess", async (tab) => {
  await tab.type("play sutom word=personne");
  await tab.click("share");
  const code = await tab.page.getByLabel("Son code").inputValue();
  await tab.page.keyboard.press("Escape");
  await tab.type("play sutom word=poubelle");
  const other = await tab.another(`#${code}`);
  await tab.click(..."oubelle", "enter");
  assert.match(await tab.status(), /Trouvé en 1\/6/);
  await other.page.reload();
  await other.idle();
  assert.equal(await guesses(other), 0);
});

onBoth("two tabs on one game stay in step", async (tab) => {
  await tab.type("play morpion first=1");
  const other = await tab.another(tab.hash());
  for (const [player, watcher, name, mark] of [
    [tab, other, "B2", "X"],
    [other, tab, "A1", "O"],
    [tab, other, "C3", "X"],
  ]) {
    await player.click(name);
    await watcher.page.getByLabel(`${name}, ${mark}`).waitFor();
  }
  await tab.click("home");
  assert.equal(await tab.page.locator(".waiting li").count(), 0, "no second copy of the game");
});

onPage("a guess whose answer was lost costs one try", server.url, async (tab) => {
  await tab.type("play sutom word=poubelle");
  await tab.page.route("**/api", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tab.click(..."ersonne", "enter");
  assert.match(await tab.text(".toast"), /ne répond pas/);
  await tab.page.keyboard.press("Enter");
  await tab.idle();
  assert.equal(await guesses(tab), 1);
  assert.equal(await tab.text(".toast"), "");
  assert.equal(tab.faults.splice(0).length, 1);
});

onPage(
  "a double tap plays one card",
  server.url,
  async (tab) => {
    await tab.type("play belote players=A,B,C,D first=2");
    await tab.playAny();
    await tab.key("reveal").press("Enter");
    const { x, y } = await tab.page.locator("button.card").nth(3).boundingBox();
    for (let tap = 0; tap < 2; tap++) {
      await tab.page.touchscreen.tap(x + 12, y + 30);
      await tab.idle();
    }
    assert.equal(await tab.page.locator(".middle .card").count(), 1);
  },
  PHONE,
);

onBoth("a double click shows no error", async (tab) => {
  await tab.type("play morpion first=1; A1; B1; A2; B2; A3");
  await tab.key("again").dblclick();
  await tab.idle();
  assert.match(await tab.text("h1"), /partie 2/);
  assert.equal(await tab.text(".toast"), "");
  await tab.type("review 1; goto 4");
  await tab.key("next").dblclick();
  await tab.idle();
  assert.match(await tab.text(".review h2"), /5\/5/);
  assert.equal(await tab.text(".toast"), "");
});
