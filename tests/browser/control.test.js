// The person is always in control: of a demo, of a search, and of where they are.

import assert from "node:assert/strict";

import { DESKTOP, stage } from "./support.js";

const { server, onPage, onBoth } = await stage();
const AT_REAL_PACE = [DESKTOP, "?seed=1"];
const news = (tab) => tab.page.locator('[role="log"].unseen').textContent();

async function startDemo(tab, game, level) {
  await tab.click(game);
  await tab.choose(level);
  await tab.key("demo").click();
  await tab.key("pause").waitFor();
}

/** Whether anything is announced in the time that several moves would take. */
async function goesOn(tab) {
  const before = await news(tab);
  await tab.page.waitForTimeout(2000);
  return before !== (await news(tab));
}

onBoth(
  "a demo is paused, taken up and stopped",
  async (tab) => {
    await startDemo(tab, "gomoku", "Facile");
    // The button is held down while moves come in.
    await tab.key("pause").click({ delay: 1200 });
    await tab.idle();
    assert.equal(await goesOn(tab), false);
    await tab.key("pause").click();
    assert.equal(await goesOn(tab), true);
    await tab.click("stop");
    assert.equal(await goesOn(tab), false);
    assert.equal(tab.hash(), "#home");
  },
  ...AT_REAL_PACE,
);

onBoth("the logo leaves a long search, and the next game starts", async (tab) => {
  await tab.key("console").click();
  await tab.page.locator(".drawer input").fill("demo gomoku vs=hard time=600000");
  await tab.page.keyboard.press("Enter");
  await tab.key("pause").waitFor();
  await tab.key("console").click();
  tab.page.setDefaultTimeout(10_000);
  await tab.click("home", "morpion", "play");
  assert.match(await tab.text("h1"), /Morpion/);
});

onPage(
  "autoplay stops with its screen",
  server.url,
  async (tab) => {
    await tab.type("play morpion first=1; A1; B1; A2; B2; C3; C1; review");
    await tab.click("auto", "home");
    let requests = 0;
    tab.page.on("request", () => requests++);
    await tab.page.waitForTimeout(2000);
    assert.equal(requests, 0);
  },
  ...AT_REAL_PACE,
);

onBoth("Back and Forward go from screen to screen", async (tab) => {
  await tab.type("play morpion first=1; B2");
  await tab.click("review");
  await tab.page.goBack();
  await tab.page.locator(".review").waitFor({ state: "hidden" });
  await tab.page.getByLabel("B2, X").waitFor();
  await tab.page.goBack();
  await tab.page.getByText("À quoi jouez-vous ?").waitFor();
  await tab.page.goForward();
  await tab.page.getByLabel("B2, X").waitFor();
});
