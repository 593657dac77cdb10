// Each game from its first click to its last. These tests run in Firefox too.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { describe, test } from "node:test";

import { OFFLINE, RECRE, place, serve, stage, visit, withFile } from "./support.js";

const { browser, server, onPage } = await stage();

async function transcript(tab) {
  await tab.click("console");
  const text = String(await tab.download("transcript"));
  await tab.click("console");
  return text;
}

async function assertChecks(tab) {
  const text = await transcript(tab);
  const { status, stdout } = withFile(text, "check");
  assert.equal(status, 0, stdout);
  return text;
}

for (const [transport, address] of Object.entries({ server: server.url, offline: OFFLINE })) {
  describe(transport, () => {
    onPage("morpion is played to its end by clicks", address, async (tab) => {
      await tab.click("morpion");
      await tab.choose("Fort");
      await tab.click("play");
      while (!(await tab.isOver())) {
        await tab.click("hint");
        await tab.page.locator(".noughts .hinted").click();
        await tab.idle();
      }
      assert.match(await tab.status(), /Match nul/);
      await tab.click("again");
      assert.equal(await tab.isOver(), false);
      assert.match(await assertChecks(tab), />> play morpion vs=hard\n/);
    });

    onPage("five in a row is won by clicks, on a sheet that grows without moving", address, async (tab) => {
      await tab.click("gomoku");
      await tab.choose("Une personne ici");
      await tab.page.getByLabel("Votre nom").fill("<b>Zoé & D'Art");
      await tab.page.getByLabel("Son nom").fill("Jean Paul");
      await tab.click("play");
      for (let column = -7; !(await tab.isOver()); column++) {
        for (const row of column < -3 ? [-7, 2] : [-7]) {
          await tab.page.locator("canvas").click(await place(tab, column, row));
          await tab.idle();
        }
      }
      assert.equal(await tab.status(), "<b>Zoé & D'Art (●) gagne la manche !");
      assert.deepEqual([...(await tab.download("png")).subarray(1, 4)], [...Buffer.from("PNG")]);
      await tab.click("review", "last", "prev");
      await tab.key("slider").fill("3");
      await tab.page.getByRole("heading", { name: "3/9" }).waitFor();
      await tab.click("last", "prev", "auto");
      await tab.page.getByRole("heading", { name: "9/9" }).waitFor();
      assert.deepEqual(
        (await assertChecks(tab))
          .match(/^>> [A-E]\d+$/gm)
          .join(" ")
          .replaceAll(">> ", ""),
        "A1 A10 B1 B10 C1 C10 D1 D10 E1",
      );
    });

    onPage("SUTOM is played on the keys of the screen", address, async (tab) => {
      await tab.click("sutom");
      await tab.choose("Défi");
      await tab.page.getByLabel("Le mot à faire deviner").fill("Poubelle");
      await tab.click("play");
      assert.match(await tab.page.getByLabel("Le lien à envoyer").inputValue(), /#R3/);
      await tab.click("here", ..."zz", "enter");
      assert.match(await tab.page.getByRole("alert").innerText(), /8 lettres/);
      await tab.click("erase", "erase", ..."ersonne", "enter");
      assert.equal(await tab.key("o").getAttribute("aria-label"), "o mal placée");
      await tab.page.keyboard.type("poubelle\n");
      await tab.page.getByText("Trouvé en 2/6").first().waitFor();
      await tab.click("home", "daily");
      await assertChecks(tab);
    });

    onPage("belote is bid and played to its score sheet", address, async (tab) => {
      await tab.click("belote", "play");
      while (!(await tab.isOver())) {
        assert.equal(await tab.page.locator(".seat.open").count(), 1);
        await tab.playAny();
      }
      assert.match(await tab.page.locator(".score-sheet").innerText(), /Points marqués/);
      await tab.click("analyse");
      const rows = await tab.page.locator(".coach tbody tr").allInnerTexts();
      assert.equal(rows.filter((row) => /^\d\. /.test(row)).length, 8);
      assert.match(rows.at(-1), /^Total/);
      await assertChecks(tab);
    });

    onPage("a reload keeps the game and the language", address, async (tab) => {
      await tab.type("play morpion first=1; B2; A1");
      await tab.click("lang");
      await tab.page.reload();
      await tab.idle();
      await tab.click("C3");
      assert.equal(await tab.status(), "Player 2 (O) to play");
      assert.equal(await tab.key("B2").getAttribute("aria-label"), "B2, X");
      await assertChecks(tab);
    });

    onPage("a link opens in both transports and in the console", address, async (tab) => {
      await tab.type(`play gomoku players='<img src=x onerror=alert(1)>,Ben'; H8; A1`);
      await tab.click("share");
      const link = await tab.page.getByLabel("Le lien de la partie").inputValue();
      assert(link.startsWith(`${address}#R3`));
      assert.match(await tab.page.locator("dialog").innerText(), /que sur cet ordinateur/);
      for (const other of [server.url, OFFLINE]) {
        const friend = await visit(browser, link.replace(address, other));
        assert.equal(await friend.status(), "Au tour de <img src=x onerror=alert(1)> (●)");
        await friend.close();
      }
      assert.equal(spawnSync(RECRE, ["-c", `open ${link}; expect moves=H8,A1`]).status, 0);
    });
  });
}

test("the same seed gives the same transcript natively and in wasm", async () => {
  const lines = [
    "play gomoku vs=hard; H8; hint",
    "play belote rules=classique vs=hard first=4",
    "demo belote; analyse",
    "demo sutom vs=hard; analyse",
    "demo gomoku size=10x10; share",
  ];
  const tab = await visit(browser, OFFLINE);
  for (const line of lines) await tab.type(line);
  assert.match(await assertChecks(tab), /@hard joue/);
  await tab.close();
});

test("a game survives a restart of the server, and is its browser's alone", async () => {
  const first = await serve();
  const tab = await visit(browser, first.url);
  await tab.type("play morpion first=1; B2");
  await first.stop();
  const second = await serve(first.home, new URL(first.url).port);
  await tab.click("A1");
  assert.equal(await tab.key("B2").getAttribute("aria-label"), "B2, X");
  assert.equal(await tab.key("A1").getAttribute("aria-label"), "A1, O");
  const stranger = await visit(browser, second.url);
  assert.equal(await stranger.page.locator("h1").innerText(), "À quoi jouez-vous ?");
  await Promise.all([tab.close(), stranger.close()]);
  await second.stop();
});

onPage("five in a row is played by the keyboard alone", server.url, async (tab) => {
  const press = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key).then(tab.idle);
  };
  await press(...Array(6).fill("Tab"), "Enter", "Enter", "Tab", "ArrowRight", "ArrowUp", "Enter");
  assert.match(await tab.page.locator('[role="log"].unseen').innerText(), /Gaston joue/);
  assert.match(await transcript(tab), />> I7\n/);
});

test("the offline page is under 4 MB", () => assert(statSync(new URL(OFFLINE)).size < 4e6));
