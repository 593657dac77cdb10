// Contrée on the page: its dialog, its bidding box and its auction.

import assert from "node:assert/strict";

import { PHONE, stage } from "./support.js";

const { server, onPage } = await stage();
const value = (tab) => tab.text(".calls .value");

onPage(
  "the dialog starts contrée with its own usual rules, and a deal is bid and played by touch",
  server.url,
  async (tab) => {
    await tab.click("belote");
    await tab.choose("Contrée");
    await tab.click("play");
    assert.equal(await value(tab), "80");
    await tab.click("higher", "higher", "lower");
    assert.equal(await value(tab), "90");
    await tab.click("bid 90 ♥");
    assert.match(await tab.text(".auction li:first-child"), /90/);
    while (!(await tab.isOver())) await tab.playAny();
    assert.match(await tab.status(), /réussissent|chutent/);
    assert.match(await tab.text("main"), /Contrat[^]*\/2000|\/2000[^]*Contrat/);
    await tab.click("rules");
    assert.match(await tab.text("dialog"), /Ouvrir, à trois atouts/);
    assert.doesNotMatch(await tab.text("dialog"), /sous-couper/);
  },
  PHONE,
);

onPage("the box opens on the lowest bid of each turn, and goes to the one that is hinted", server.url, async (tab) => {
  await tab.type("play contree players=A,B,C,D time=50 hands=?/?/J♥,9♥,A♥,10♥,K♥,8♥,A♠,A♦/?; 90♠");
  await tab.click("reveal", "higher");
  assert.equal(await value(tab), "110");
  await tab.click("pass", "reveal");
  assert.equal(await value(tab), "100");
  assert.equal(await tab.page.locator('[data-key="double"]').count(), 0);
  await tab.click("hint");
  assert.equal(await value(tab), "Capot");
  assert.equal(await tab.page.locator(".calls .hinted").getAttribute("aria-label"), "Capot ♥");
});
