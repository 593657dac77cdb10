// The page at its normal pace, and 300 ms from its server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { DESKTOP, PHONE, stage, visit } from "./support.js";

const { browser, server } = await stage();
const sees = (tab, words) => tab.page.getByText(words).first().waitFor();
const faceUp = (tab) => tab.page.locator(".hand .card:not(.back)").count();
const rowsOf = (tab) => tab.page.locator(".tile-row").allTextContents();

/** `tab.lose` says which requests are never answered, and whether each reaches the server. */
async function distant(address = server.url, options = DESKTOP, seed = 1) {
  const tab = await visit(browser, address, options, `?seed=${seed}`);
  await tab.page.context().route("**/api", async (route) => {
    const fate = tab.lose?.(route.request().postDataJSON());
    await setTimeout(300);
    if (fate === "answer") await route.fetch();
    else if (!fate) await route.continue().catch(() => {});
  });
  return tab;
}

function slowly(name, run, options, seed) {
  test(name, async () => {
    const tab = await distant(server.url, options, seed);
    await run(tab);
    await tab.close();
  });
}

slowly(
  "a hand that has been covered opens only on its owner's tap",
  async (tab) => {
    await tab.type("play belote classique players=Ana,Ben");
    await tab.click("reveal", "take ♥", "9♥", "reveal");
    await tab.type("show");
    await tab.click("J♥");
    assert.match(await tab.key("reveal").innerText(), /Ben/);
    await tab.type("hint 3");
    await tab.click("console", "transcript");
    assert.equal(await faceUp(tab), 0);
    assert.equal(await tab.page.locator(".coach").textContent(), "");
    assert.match(await tab.text(".drawer pre"), /^La réponse est cachée[^♠♥♦♣]*La transcription montre les mains/);
    await tab.click("reveal");
    assert.equal(await faceUp(tab), 7);
  },
  DESKTOP,
  21,
);

slowly("a move is taken back while the computers answer, and a click out of turn is told of", async (tab) => {
  await tab.type("play belote; trump ♠");
  await tab.page.locator(".south button.card").first().press("Enter");
  await tab.click("undo");
  assert.equal(await faceUp(tab), 8);
  assert.match(await tab.text(".toast"), /ne comptera pas/);

  await tab.type("play morpion first=1");
  await tab.key("A1").click();
  await tab.click("C3");
  assert.match(await tab.text(".toast"), /rien n'a été joué/);
});

slowly(
  "quick taps on neighbouring keys, and letters typed while a guess is on its way, all count",
  async (tab) => {
    await tab.type("play sutom word=poubelle");
    const [o, i] = [await tab.key("o").boundingBox(), await tab.key("i").boundingBox()];
    await tab.page.touchscreen.tap(o.x + 6, o.y + 20);
    await tab.page.touchscreen.tap(i.x + i.width - 6, i.y + 20);
    await tab.page.keyboard.type("gnets\npeinture\npzzzzzzz\npoubel");
    await tab.page.locator(".tile-row", { hasText: "poubel" }).waitFor();
    assert.deepEqual((await rowsOf(tab)).slice(0, 3), ["poignets", "peinture", "poubel·e"]);
    assert.notEqual(await tab.text(".toast"), "");
  },
  PHONE,
);

test("a move whose request or answer is lost is sent again, and played once", async () => {
  const host = await distant();
  await host.type("play morpion players=Ana,Ben first=1; invite");
  const guest = await distant(`${server.url}#join=${host.hash().split("-")[1]}`);
  for (const [tab, cell, fates] of [
    [host, "A1", ["request", "request"]],
    [guest, "B2", ["answer", "answer"]],
  ]) {
    tab.lose = ({ line }) => line === cell && fates.pop();
    await sees(tab, "À vous de jouer");
    await tab.key(cell).click();
    await sees(tab, "votre coup est renvoyé");
    await tab.idle();
    assert.equal(await tab.text(".toast"), "");
  }
  await host.page.getByLabel("B2, O").waitFor();

  await guest.click("resign", "give-up");
  await sees(host, "Ana (X) a gagné par abandon");
  await Promise.all([host.close(), guest.close()]);
});

slowly("an older tab follows the chosen language, and so does the coach's note", async (tab) => {
  await tab.type("play morpion; hint");
  const other = await tab.another("#home");
  await other.click("lang");
  await sees(tab, "Hint:");
  await tab.page.goto("about:blank");
  await other.click("lang");
  await tab.page.goBack();
  await tab.idle();
  assert.deepEqual([await tab.text("[data-key=rules]"), await other.text("h1")], ["Règles", "À quoi jouez-vous ?"]);
});

slowly("a person keeps their side and everyone's name in a study", async (tab) => {
  await tab.type("play morpion vs=hard first=1; A1; C3; resign; try 2; B1");
  await tab.click("versus");
  assert.match(await tab.text(".scores"), /Joueur 1.*Gaston \(fort\)/s);
  assert.equal(await tab.status(), "Au tour de Joueur 1 (X)");
  await tab.click("prev", "reply", "versus");
  assert.match(await tab.text(".scores"), /Joueur 1.*Gaston\n/s);
});

slowly("the screen says what counts for the statistics", async (tab) => {
  await tab.type("play morpion first=1; A1 A2 B1 B2 C1");
  await tab.click("undo");
  assert.match(await tab.text(".toast"), /retiré des statistiques/);
  await tab.click("resign");
  assert.match(await tab.text("dialog"), /reste hors des statistiques/);
  await tab.click("keep");

  await tab.type("play sutom daily; hint; $result.move");
  await tab.click("share");
  const friend = await distant(await tab.page.locator("dialog input").nth(1).inputValue());
  assert.match(await friend.text(".toast"), /pas la vôtre/);
  assert.match(await friend.text("h1"), /hors statistiques/);
  await friend.close();
});

slowly("a paused demo is where its screen is", async (tab) => {
  await tab.click("gomoku");
  await tab.key("demo").click();
  for (const wait of [1500, 900, 1100]) {
    await setTimeout(wait);
    await tab.click("pause");
    const before = await tab.page.locator("[role=log].unseen").textContent();
    await tab.type("score");
    assert.equal(await tab.page.locator("[role=log].unseen").textContent(), before);
    await tab.key("pause").press("Enter");
  }
});

slowly("the overlays are turned off in a review", async (tab) => {
  await tab.type("play gomoku moves=h8a1i8a3j8a5k8; review; goto 7");
  const sheet = async () => (await setTimeout(100), tab.page.locator("canvas").evaluate((it) => it.toDataURL()));
  const looks = [await sheet()];
  for (const overlay of ["isNumbered", "showsThreats"]) {
    await tab.click(overlay);
    looks.push(await sheet());
  }
  assert.equal(new Set(looks).size, 3);
});

slowly("a review of a deal in progress offers only what the coach can answer", async (tab) => {
  await tab.type("play belote; trump ♠; $legal.1; review; next");
  assert.equal(await tab.page.locator("[data-key=solve], [data-key=analyse]").count(), 0);
  await tab.click("home", "position");
  await tab.page.getByLabel("Ou ses coups").fill("h8 zz");
  await tab.click("paste");
  assert.doesNotMatch(await tab.text(".refusal"), /=|^$/);
});

test("a guest is asked their name, a watcher is told so, and leaving asks first", async () => {
  const host = await distant();
  await host.type("name Ana; play morpion; invite");
  const link = `${server.url}#join=${host.hash().split("-")[1]}`;
  const guest = await distant(link, PHONE);
  await guest.page.keyboard.type("Ben\n");
  await sees(host, "Ben");
  const watcher = await distant(link);
  assert.match(await watcher.text(".awaiting"), /^Vous regardez la partie/);
  await guest.click("leave", "keep");
  assert.equal(await guest.page.locator(".guest").count(), 2);
  await Promise.all([host, guest, watcher].map((tab) => tab.close()));
});

slowly(
  "on a phone, a dialog opens at its top, and each open card shows its index",
  async (tab) => {
    await tab.click("belote");
    assert.equal(await tab.page.locator("dialog").evaluate((box) => box.scrollTop), 0);
    await tab.click("close");
    await tab.type("play belote time=1; trump ♠; resign; review");
    await tab.page.locator(".felt").scrollIntoViewIfNeeded();
    const isSuitInSight = (cards) =>
      cards.map((card) => {
        const { x, y, width } = card.getBoundingClientRect();
        return card.contains(document.elementFromPoint(x + 0.15 * width, y + 0.44 * width));
      });
    const sides = await tab.page.locator(".seat:is(.west, .east) .card").evaluateAll(isSuitInSight);
    assert.deepEqual(sides, Array(16).fill(true));
  },
  PHONE,
);

slowly("belote's analysis adds up", async (tab) => {
  await tab.type("play belote time=2; trump ♦; until over=true: $legal.1");
  await tab.click("analyse");
  const costs = (await tab.page.locator(".coach tbody td:nth-child(2)").allInnerTexts()).map((it) =>
    Number(/\d+/.exec(it)),
  );
  const total = costs.pop();
  assert(total > 0);
  assert.equal(
    costs.reduce((sum, cost) => sum + cost),
    total,
  );
  assert.match(await tab.text(".coach"), new RegExp(`En tout : ${total} points`));
  for (const loss of await tab.page.locator(".turning small").allInnerTexts())
    assert(costs.includes(Number(/\d+/.exec(loss))), loss);
});

slowly("every word that fits is listed, and the assistant remembers the red letters", async (tab) => {
  await tab.type("play sutom assist length=8 letter=p");
  await tab.click("words");
  const count = Number(/\d+/.exec(await tab.page.locator(".coach strong").first().innerText()));
  assert(count > 60);
  assert.equal((await tab.page.locator(".words").first().innerText()).split(" ").length, count);
  await tab.type("guess peinture RBBBBJBR");
  await tab.page.keyboard.type("poubelle");
  assert.deepEqual(await tab.page.locator(".tile-row").nth(1).locator(".R").allTextContents(), ["p", "e"]);
});
