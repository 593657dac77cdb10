// Renju and swap2 on the page.

import assert from "node:assert/strict";

import { PHONE, stage } from "./support.js";

const { server, onPage } = await stage();
const sign = (tab, side) =>
  tab.page.locator(`.side${side}`).evaluate((element) => getComputedStyle(element).getPropertyValue("--sign"));

onPage("the dialog starts renju, which has no choice of sheet", server.url, async (tab) => {
  await tab.click("gomoku");
  assert.match(await tab.text("dialog"), /La feuille grandit/);
  await tab.choose("Renju");
  assert.doesNotMatch(await tab.text("dialog"), /La feuille grandit/);
  await tab.click("play", "rules");
  assert.match(await tab.text("dialog"), /interdit aux noirs/);
});

onPage("the cursor names a forbidden point, and a move there is refused with its cause", server.url, async (tab) => {
  await tab.type("play renju players=A,B moves=g8a1i8o1h7a15h9g9");
  await tab.page.locator("canvas").focus();
  for (const key of ["ArrowRight", "ArrowUp"]) await tab.page.keyboard.press(key);
  assert.equal(await tab.page.locator(".sheet [aria-live]").textContent(), "H8, interdit aux noirs");
  await tab.page.keyboard.press("Enter");
  await tab.idle();
  assert.match(await tab.text(".toast"), /un double trois, avec G8 et I8/);
});

onPage(
  "a colour is chosen with a button, and the scores then show it",
  server.url,
  async (tab) => {
    await tab.type("play gomoku players=A,B opening=swap2 time=20 moves=h8a1h9");
    assert.equal(await sign(tab, 2), "none");
    await tab.click("hint");
    assert.equal(await tab.text(".colours .main"), "Prendre les noirs ●");
    await tab.click("black");
    assert.match(await tab.status(), /Au tour de A/);
    assert.match(await sign(tab, 2), /●/);
    assert.equal(await tab.page.locator(".colours button").count(), 0);
  },
  PHONE,
);
