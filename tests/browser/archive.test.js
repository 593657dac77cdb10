// A person's games go from one browser to another, and a browser that is too old is told so.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { OFFLINE, stage, visit } from "./support.js";

const { browser, server, onBoth } = await stage();

async function load(tab, buffer) {
  await tab.page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  const outcome = await tab.text("dialog");
  await tab.click("close");
  return outcome;
}

async function assertArrived(tab) {
  await tab.click("stats");
  assert.match(await tab.text("dialog tbody >> nth=0"), /^Morpion.*\t1\t1\t/);
  await tab.click("close");
  await tab.page.locator(".waiting button").click();
  await tab.idle();
  assert.match(await tab.status(), /Ben/);
}

for (const [name, from, to] of [
  ["the server to the offline page", server.url, OFFLINE],
  ["the offline page to the server", OFFLINE, server.url],
]) {
  test(`games and statistics go from ${name}, once`, async () => {
    const [first, second] = [await visit(browser, from), await visit(browser, to)];
    await first.type("play morpion players=Ana,Ben first=1; A1; B1; A2; B2; A3; play gomoku players=Ana,Ben; H8");
    await first.click("home");
    const archive = await first.download("export");
    assert.match(await load(second, archive), /sont ajoutées/);
    assert.match(await load(second, archive), /déjà ici/);
    await assertArrived(second);
    await Promise.all([first.close(), second.close()]);
  });
}

onBoth("an archive of version 1 loads, and other files are refused", async (tab) => {
  const sample = readFileSync(new URL("../formats/archive-1.json", import.meta.url));
  assert.match(await load(tab, sample.subarray(0, 100)), /incomplet/);
  assert.match(await load(tab, Buffer.from(String(sample).replace('"version": 1', '"version": 3'))), /plus récente/);
  assert.match(await load(tab, Buffer.from(`\uFEFF${sample}`.replaceAll("\n", "\r\n"))), /sont ajoutées/);
  await assertArrived(tab);
});

test("a browser that cannot unpack the engines gets a message", async () => {
  const page = await browser.newPage();
  await page.addInitScript("delete globalThis.DecompressionStream");
  await page.goto(OFFLINE);
  await page.getByText("trop ancien").waitFor();
  await page.close();
});
