// Every match is in the library, and belongs to the browser's owner.

import assert from "node:assert/strict";
import { test } from "node:test";

import { OFFLINE, stage, visit } from "./support.js";

const { browser, onBoth } = await stage();
const WIN = "play morpion first=1; A1 A2 B1 B2 C1";

const rows = (tab) => tab.page.locator(".kept button").allInnerTexts();

async function choose(tab, index, ...actions) {
  await tab.page.locator(".kept button").nth(index).click();
  await tab.click(...actions);
}

onBoth("a finished match is listed, named, reviewed, analysed, shared and deleted", async (tab) => {
  await tab.type(`${WIN}; try 1; C3; play gomoku; H8`);
  await tab.click("home", "library");
  await tab.page.reload();
  await tab.idle();
  assert.match((await rows(tab)).join("|"), /^Cinq en ligne.*En cours 0–0.*\|Morpion.*Gagnée 25–0, 1 étude/s);

  await choose(tab, 1);
  await tab.page.locator("dialog input").fill("<b>Noël</b>; quit");
  await tab.page.keyboard.press("Enter");
  await tab.idle();
  assert.match((await rows(tab))[1], /<b>Noël<\/b>; quit/);

  for (const [action, selector] of [
    ["review", '[data-key="next"]'],
    ["analyse", ".turning"],
    ["share", "dialog input"],
  ]) {
    await choose(tab, 1, action);
    await tab.page.locator(selector).first().waitFor();
    await tab.page.keyboard.press("Escape");
    await tab.click("home", "library");
  }

  const other = await tab.another("#games");
  await choose(tab, 1, "delete", "remove");
  assert.equal((await rows(tab)).length, 1);
  await other.page.locator(".kept li").nth(1).waitFor({ state: "detached" });
});

onBoth("the name given in a new game's dialog is the owner's, with the results from before it", async (tab) => {
  await tab.type(WIN);
  await tab.click("home", "morpion");
  await tab.page.getByLabel("Votre nom").fill("Ana");
  await tab.click("play", "home", "stats");
  assert.match(await tab.text("dialog"), /Ana.*Morpion, à deux\t1\t1/s);
});

test("a full browser refuses a new game, and says what to do", async () => {
  const tab = await visit(browser, OFFLINE);
  await tab.type(WIN);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 500;) {
      try {
        localStorage.setItem(`filler ${number++}`, " ".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.click("home", "gomoku", "play");
  assert.match(await tab.text("dialog .refusal"), /plus de place.*Mes parties/);
  await tab.click("close", "library");
  assert.equal((await rows(tab)).length, 1);
  await tab.close();
});
