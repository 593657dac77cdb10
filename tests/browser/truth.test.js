// What is shown is true of what is on screen, and everything that happens can be seen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, serve, stage, visit } from "./support.js";

const { browser, server, onPage, onBoth } = await stage();
const check = (name, ...rest) => onPage(name, server.url, ...rest);

async function playDeal(tab) {
  while (!(await tab.isOver())) await tab.playAny();
}

check("an analysis leads to its very move, and goes with its round", async (tab) => {
  await tab.type("play morpion first=1; A1; B1; A2; B2; A3; again; C1; review 1");
  await tab.click("analyse");
  await tab.page.getByRole("button", { name: "Coup 2 · B1" }).click();
  await tab.idle();
  assert.match(await tab.text(".review h2"), /partie 1 · 2\/5/);
  assert.deepEqual(await tab.page.locator(".noughts text").allTextContents(), [..."A1B2C3"]);
  await tab.click("later");
  assert.equal(await tab.page.locator(".coach").textContent(), "");
});

check("the rules are those of the match", async (tab) => {
  await tab.type("play gomoku manches=2 sets=7");
  await tab.click("rules");
  assert.match(await tab.text("dialog"), /Deux manches/);
  assert.match(await tab.text("dialog"), /7 sets/);
  assert.doesNotMatch(await tab.text("dialog"), /(3|trois) manches|(5|cinq) sets/i);
});

test("with the server down, the statistics say so", async () => {
  const own = await serve();
  const tab = await visit(browser, own.url);
  await own.stop();
  await tab.click("stats");
  assert.match(await tab.text(".toast"), /ne répond pas/);
  assert.equal(await tab.page.locator("dialog").count(), 0);
  assert.equal(tab.faults.splice(0).length, 1);
  await tab.close();
});

onBoth("the next morning, today's word is a click away", async (tab) => {
  await tab.page.clock.setFixedTime("2026-12-24T12:00");
  await tab.click("daily");
  const day = async () => Number(/\d+/.exec(await tab.text("h1"))[0]);
  const yesterday = await day();
  await tab.page.clock.setFixedTime("2026-12-25T08:00");
  await tab.page.reload();
  await tab.idle();
  await tab.click("daily");
  assert.equal(await day(), yesterday + 1);
});

check("the same deal is practice, and the last trick stays in sight", async (tab) => {
  await tab.click("belote", "play");
  await playDeal(tab);
  const [trick, sheet] = await Promise.all([".middle", ".score-sheet"].map((it) => tab.page.locator(it).boundingBox()));
  assert(sheet.x >= trick.x + trick.width);
  assert.equal(await tab.page.locator(".middle .card").count(), 4);
  const scores = await tab.text(".scores");
  await tab.click("again same");
  assert.match(await tab.text("h1"), /entraînement/);
  await playDeal(tab);
  assert.equal(await tab.text(".scores"), scores);
  await tab.click("again");
  assert.match(await tab.text("h1"), /donne 2/);
  assert.equal(await tab.text(".scores"), scores);
});

check("belote shows its dealer, its passes, a new deal and the end of the match", async (tab) => {
  await tab.type("play belote rules=classique target=10 players=A,B,C,D first=1; pass; pass; pass; pass; pass");
  assert.match(await tab.page.getByRole("group", { name: "D", exact: true }).innerText(), /Donneur/);
  assert.match(await tab.page.getByRole("group", { name: "A", exact: true }).innerText(), /Deux, je passe/);
  await tab.type("pass; pass; pass");
  assert.match(await tab.text(".felt"), /Personne ne prend/);
  await playDeal(tab);
  assert.match(await tab.status(), /gagnent le match/);
});

check("belote shows a rebelote, a void declaration and a litige's points", async (tab) => {
  await tab.type("seed 2; demo belote rules=classique vs=easy");
  assert.match(await tab.text(".notes"), /rebelote/i);
  await tab.type("seed 15; demo belote rules=classique vs=easy; review; goto 1");
  assert.match(await tab.text(".felt"), /sans valeur/);
  await tab.type("seed 62; demo belote rules=classique vs=easy");
  assert.match(await tab.text(".score-sheet"), /En litige.*: \d\d/);
});

check(
  "a series shows its progress and its total on a phone",
  async (tab) => {
    await tab.type("demo sutom series=2; again");
    assert.match(await tab.text("h1"), /mot 2\/2 · essais au total : \d/);
    assert.match(await tab.status(), /Série terminée/);
  },
  PHONE,
);

check("the assistant works from its dialog as it comes, and Enter sends", async (tab) => {
  await tab.click("sutom");
  await tab.choose("Assistant");
  await tab.page.locator("dialog input[name=letter]").fill("p");
  await tab.choose("8");
  await tab.click("play", ..."ersonne", "tile1");
  await tab.page.keyboard.press("Enter");
  await tab.page.getByRole("img", { name: /^personne: p bien placée, e mal placée, r absente/ }).waitFor();
});

check("five in a row is reviewed before a manche's first move, and its view comes back", async (tab) => {
  await tab.type("play gomoku; A1; H9; B1; I9; C1; J9; D1; K9; E1; again");
  await tab.click("in", "in");
  const view = async () => {
    await tab.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    return tab.page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const before = await view();
  await tab.click("review", "last");
  assert.match(await tab.text(".review h2"), /manche 1 · 9\/9/);
  assert.notEqual(await view(), before);
  await tab.click("back");
  assert.equal(await view(), before);
});
