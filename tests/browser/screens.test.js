// What holds on every screen: it fits, it is accessible, and it never speaks the command language.

import assert from "node:assert/strict";

import { tour } from "./screens.js";
import { DESKTOP, OFFLINE, PHONE, PHONES, place, stage } from "./support.js";

const { server, onPage } = await stage();
const SYNTAX =
  /@(random|easy|medium|hard)|\b[a-z]+=|\bgomoku\b|Tapez «|« (take|again|card|pass|back|play)|\b[JQK][♠♥♦♣]/;

async function assertPlain(tab, screen) {
  for (const text of await tab.page.locator("main, dialog, .toast, .unseen").allInnerTexts()) {
    assert.doesNotMatch(text, SYNTAX, screen);
  }
}

const audit = (tab) =>
  tour(tab, async (screen) => {
    await tab.audit();
    await assertPlain(tab, screen);
  });
onPage("every screen passes the audit, light on a desktop", server.url, audit, DESKTOP);
onPage("every screen passes the audit, dark on a phone", OFFLINE, audit, { ...PHONE, colorScheme: "dark" });

for (const options of [DESKTOP, ...PHONES]) {
  const { width, height } = options.viewport;
  const check = (tab) =>
    tour(tab, async (screen) => {
      if (["belote-second-round", "belote-bid", "contree-bid", "sutom"].includes(screen)) {
        for (const control of await tab.page.locator(".stage button, .south .card").all()) {
          const box = await control.boundingBox();
          assert(box.y >= 0 && box.y + box.height <= height, `${screen}: a control is beyond the fold`);
        }
      }
      if (screen === "sutom") {
        const size = await tab.page
          .locator(".word .tile")
          .first()
          .evaluate((tile) => getComputedStyle(tile).fontSize);
        assert(parseFloat(size) >= 16, `the letters are ${size}`);
      }
      // The console lies over the page, by design.
      if (screen !== "console") await tab.fits(screen);
    });
  onPage(`no control is covered at ${width}×${height}`, server.url, check, options);
}

onPage(
  "on a small sheet a first touch aims and a second plays, and the page says so",
  server.url,
  async (tab) => {
    await tab.type("play gomoku");
    await tab.page.getByText(/une fois pour viser.*grandit/).waitFor();
    await tab.page.locator("canvas").tap(await place(tab, 1, 1));
    await tab.page.getByText("Touchez encore I9").waitFor();
    assert.match(await tab.status(), /Joueur 1/);
    await tab.page.locator("canvas").tap(await place(tab, 1, 1));
    await tab.idle();
    assert.match(await tab.status(), /Joueur 2/);
  },
  PHONE,
);

onPage("refusals and dialogs use the page's own words", server.url, async (tab) => {
  await tab.click("belote");
  const levels = await tab.page.locator("dialog fieldset").first().locator("label").allInnerTexts();
  assert.deepEqual(levels, ["Facile", "Moyen", "Fort", "À mon niveau"]);
  await tab.page.getByLabel("Votre nom").fill("@lea");
  await tab.click("play", "hint");
  assert.equal(await tab.text(".south .name"), "@lea");
  assert.equal(await tab.text(".north .name"), "Margot");
  await assertPlain(tab);
  await tab.click("home", "sutom");
  await tab.choose("Défi");
  await tab.page.getByLabel("Le mot à faire deviner").fill("zzzzzz");
  await tab.click("play");
  assert.notEqual(await tab.text("dialog .refusal"), "");
  await assertPlain(tab);
});

onPage("a mistyped first guess in the console does not become a name", server.url, async (tab) => {
  await tab.type("play sutom word=poubelle");
  await tab.type("personnx");
  assert.equal(await tab.text(".scores .name"), "Joueur 1");
});
