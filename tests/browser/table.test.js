// One table, with a seat on each phone or terminal; and one screen for several people.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { behindNginx } from "./nginx.js";
import { DESKTOP, PHONE, PHONES, RECRE, scratch, serve, stage, visit } from "./support.js";

const { browser, server, onBoth } = await stage();
const sees = (tab, words) => tab.page.getByText(words).first().waitFor();
const hand = (tab) => tab.page.locator(".south .card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Starts a game from its dialog, with a guest in each seat that may have one. Gives the link. */
async function invite(host, game, ...choices) {
  await host.click(game);
  await host.page.getByLabel("Votre nom").fill("Ana");
  await host.choose(...choices);
  for (const radio of await host.page.getByRole("radio", { name: /invité/ }).all()) await radio.check();
  await host.click("play");
  await host.page.getByRole("img", { name: "Le lien, en code QR" }).waitFor();
  const link = await host.page.getByLabel("Le lien à envoyer").inputValue();
  await host.audit();
  await host.click("close");
  return link;
}

async function join(link, name, options) {
  const tab = await visit(browser, link, options);
  await tab.page.getByLabel("Votre nom").fill(name);
  await tab.page.keyboard.press("Enter");
  await tab.idle();
  return tab;
}

/** Has whoever is to move play, once their page says so. False once the deal is over. */
async function playOne(tabs) {
  const ready = await Promise.any(
    tabs.map((tab) =>
      tab.page
        .locator(".awaiting.own, .status.over")
        .waitFor()
        .then(() => tab),
    ),
  );
  if (await ready.isOver()) return false;
  await ready.playAny();
  return true;
}

test("four browsers play a classic deal, through a reload and a restart of the server", async () => {
  let own = await serve();
  const host = await visit(browser, own.url);
  const link = await invite(host, "belote");
  const tabs = [host];
  for (const [at, name] of ["Ben", "Jean-Baptiste-Édouard", "Dan"].entries())
    tabs.push(await join(link, name, PHONES[at + 1]));
  await tabs[3].click("lang");
  await sees(tabs[3], "Waiting for Ana");
  await host.page.locator(".guest.connected").nth(3).waitFor();
  assert.equal(new Set((await Promise.all(tabs.map(hand))).flat()).size, 20);
  for (const tab of tabs) await tab.fits("table");
  await tabs[1].audit();

  for (let move = 0; move < 10; move++) await playOne(tabs);
  const before = await hand(tabs[1]);
  await tabs[1].page.reload();
  await tabs[1].idle();
  assert.deepEqual(await hand(tabs[1]), before);
  assert.equal(await tabs[1].page.locator(".seat.open").count(), 1);

  await own.stop();
  await sees(host, "Connexion perdue");
  own = await serve(own.home, new URL(own.url).port);
  while (await playOne(tabs));
  for (const tab of tabs) await tab.page.locator(".score-sheet table").waitFor();
  assert.equal(new Set(await Promise.all(tabs.map((tab) => tab.text(".side1 strong")))).size, 1);

  for (const tab of tabs.slice(1)) await tab.click("again");
  await sees(tabs[1], "On attend Ana");
  await host.click("again");
  await sees(tabs[3], "deal 2");
  for (const tab of tabs) {
    // The browser logs each request that the stopped server did not answer.
    assert.deepEqual(
      tab.faults.splice(0).filter((fault) => !fault.includes("net::ERR_")),
      [],
    );
    await tab.close();
  }
  await own.stop();
});

const terminalEnv = (certificate) => ({ RECRE_HOME: scratch(), SSL_CERT_FILE: certificate });

/** A terminal takes the second seat at morpion, and loses to the page. */
async function playAgainstTerminal(address, certificate) {
  const tab = await visit(browser, address, { ...DESKTOP, ignoreHTTPSErrors: true });
  await tab.type("play morpion players=Ana,Ben first=1");
  await tab.click("invite");
  const link = await tab.page.getByLabel("Le lien à envoyer").inputValue();
  await tab.click("close");
  assert(link.startsWith(`${address}#join=`));
  const terminal = spawn(RECRE, ["join", link], { env: terminalEnv(certificate) });
  const said = [];
  const lines = createInterface(terminal.stdout).on("line", (line) => said.push(line));
  terminal.stdin.end("B1\nB2\nagain\n");
  await tab.page.locator(".guest.connected").nth(1).waitFor();
  const ended = Promise.all([once(terminal, "exit"), once(lines, "close")]);
  for (const cell of ["A1", "A2", "A3"]) {
    await sees(tab, "À vous de jouer");
    await tab.click(cell);
  }
  assert.match(await tab.status(), /Ana \(X\) a gagné/);
  assert.equal((await ended)[0][0], 0);
  assert(said.includes("Ana joue A3."), said.join("\n"));
  await sees(tab, "hors ligne · veut continuer");
  await tab.close();
}

test("a terminal plays against a page", () => playAgainstTerminal(server.url));
test("they do so over HTTPS behind nginx, as the manual sets it up", () => behindNginx(playAgainstTerminal));

test("a terminal follows a redirection, and trusts only the system's certificates", () =>
  behindNginx(async (address, certificate, plain) => {
    const tab = await visit(browser, address, { ...DESKTOP, ignoreHTTPSErrors: true });
    await tab.type("play sutom; invite");
    const join = (page, env) => spawnSync(RECRE, ["join", page + tab.hash()], { env, input: "", encoding: "utf8" });
    for (const page of [`${plain}301`, `${plain}308/`, address.slice(0, -1), `${address}index.html`]) {
      const { status, stderr } = join(page, terminalEnv(certificate));
      assert.equal(status, 0, `${page}: ${stderr}`);
    }
    assert.match(join(address, terminalEnv()).stderr, /ne répond pas.*certificate/);
    await tab.close();
  }));

test("a review holds nobody up, and a watcher cannot play", async () => {
  const host = await visit(browser, server.url);
  await host.type("play morpion players=Ana,Ben first=1; B2; invite");
  const guest = await visit(browser, server.url + host.hash());
  assert.equal(await guest.key("hint").count(), 0);
  await guest.click("A1", "sit 2");
  assert.equal(await guest.key("A1").getAttribute("aria-label"), "A1, libre");
  await host.click("review");
  await guest.click("A1");
  await sees(host, "À vous de jouer");
  assert.match(await host.text(".review h2"), /0\/1/);
  await host.click("back", "C3", "home");
  await guest.page.getByLabel("C3, X").waitFor();
  await guest.click("home");
  await guest.page.reload();
  await guest.page.getByRole("button", { name: /table en ligne/ }).click();
  await sees(guest, "À vous de jouer");
  await Promise.all([host.close(), guest.close()]);
});

test("the host fills the empty seats with computers", async () => {
  const host = await visit(browser, server.url);
  await invite(host, "belote");
  await host.playAny();
  await host.click("seat 2 @medium", "seat 3 @medium", "seat 4 @medium");
  while (await playOne([host]));
  await host.click("leave", "depart");
  assert.equal(await host.text("h1"), "À quoi jouez-vous ?");
  await host.close();
});

test("in a race each sees the other's colours, and no letter", async () => {
  const host = await visit(browser, server.url, DESKTOP);
  await host.type("play sutom players=Ana length=8 letter=p");
  await host.click("invite");
  const guest = await join(await host.page.getByLabel("Le lien à envoyer").inputValue(), "Ben", PHONE);
  await host.click("close");
  await guest.type("guess paquetes;".repeat(6));
  await host.page.locator(".colours > span").nth(5).waitFor();
  assert.doesNotMatch(await host.page.content(), /paquetes/i);
  assert.match(await guest.status(), /sera dit à la fin/);
  await host.type("guess paquetes;".repeat(6));
  await sees(guest, "Le mot était");
  assert.match(await guest.text(".guests"), /1\. Ben[^]*7 essai/);
  await guest.fits("race");
  await guest.audit();
  await Promise.all([host.close(), guest.close()]);
});

onBoth("on one screen a hand is hidden until its owner has it", async (tab) => {
  const drawer = () => tab.page.locator(".drawer pre").textContent();
  const assertHidden = async (name) => {
    assert.match(await tab.key("reveal").innerText(), new RegExp(name));
    assert.equal(await tab.page.locator(".hand .card:not(.back)").count(), 0);
    assert.doesNotMatch(await drawer(), /Votre main/);
  };
  await tab.click("belote");
  await tab.page.getByLabel("Votre nom").fill("Ana");
  await tab.choose("Une personne ici");
  await tab.page.locator("input[name=other]").fill("Ben");
  await tab.click("play");
  await assertHidden("Ana");
  await tab.click("reveal");
  await tab.type("show");
  assert.match(await drawer(), /Votre main/);
  await tab.click("pass");
  await assertHidden("Ben");
  await tab.page.reload();
  await tab.idle();
  await assertHidden("Ben");
});
