// Levels, ratings and puzzles, with the page's own controls.

import assert from "node:assert/strict";

import { stage } from "./support.js";

const { onBoth } = await stage();

onBoth("a mistake is explained, comes back as a puzzle, and is solved at the second try", async (tab) => {
  await tab.type("play morpion vs=hard first=1 moves=B2A1C1A3");
  await tab.click("C2", "why");
  assert.match(await tab.text(".coach"), /C2 gaffe[^]*A1 et A3/);
  await tab.click("new", "puzzle");
  assert.match(await tab.status(), /évite de perdre/);
  assert.match(await tab.text(".game-head h1"), /vous jouez les croix/);
  assert.equal(await tab.key("hint").count(), 0);
  await tab.click("B1");
  assert.match(await tab.status(), /Manqué.*A2/);
  await tab.page.reload();
  await tab.idle();
  assert.match(await tab.status(), /Manqué/);
  await tab.click("same", "A2");
  assert.match(await tab.status(), /Résolu/);
  await tab.click("again");
  assert.equal(await tab.isOver(), false);
});

onBoth("each game has a puzzle, whose solution is shown on request", async (tab) => {
  for (const game of ["gomoku", "sutom", "belote"]) {
    await tab.click(game, "puzzle");
    assert.match(await tab.text(".game-head h1"), /exercice/);
    await tab.click("solution");
    assert.match(await tab.status(), /Il fallait jouer/);
    await tab.click("home");
  }
  await tab.click("daily-puzzle");
  assert.equal(await tab.key("solution").count(), 1);
});

onBoth("a rung is chosen, and losses lower the rating and the next opponent", async (tab) => {
  await tab.click("gomoku");
  await tab.choose("Un échelon", "3");
  await tab.click("play");
  assert.match(await tab.text(".scores"), /\(3\)/);
  await tab.type("for n in 1..2: play gomoku vs=4 first=1; A1; resign");
  await tab.click("new");
  await tab.choose("À mon niveau");
  await tab.click("play");
  assert.match(await tab.text(".scores"), /\(2\)/);
  await tab.click("home", "stats");
  assert.match(await tab.text(".rating"), /Cinq en ligne · \d+ ± \d+, proche du niveau 2/);
  assert.equal(await tab.page.locator(".stats .curve").count(), 1);
});
