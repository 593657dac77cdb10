// A server, a browser, and pages that note every error and every request.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const TARGET = new URL("../../target/", import.meta.url);
export const RECRE = process.env.RECRE ?? fileURLToPath(new URL("debug/recre", TARGET));
export const OFFLINE = new URL("recre.html", TARGET).href;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const ROOT = mkdtempSync(join(tmpdir(), "recre-"));
process.on("exit", () => rmSync(ROOT, { recursive: true, force: true }));
const scratch = () => mkdtempSync(join(ROOT, "home-"));

export async function serve(home = scratch(), port = 0) {
  const child = spawn(RECRE, ["serve", "--port", String(port)], { env: { ...process.env, RECRE_HOME: home } });
  process.on("exit", () => child.kill());
  const url = /http\S+/.exec(String((await once(child.stdout, "data"))[0]))[0];
  return { url, home, stop: () => child.kill("SIGKILL") && once(child, "exit") };
}

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  assert(executablePath, "Chromium is needed: put it on the PATH, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Runs the program on a file with this text. */
export function withFile(text, ...args) {
  const file = join(scratch(), "page.transcript");
  writeFileSync(file, text);
  return spawnSync(RECRE, [...args, file], { encoding: "utf8" });
}

/** A fresh browser profile on the page. */
export async function visit(browser, address, options = DESKTOP, query = "?seed=1&pace=0") {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  const own = address.split("#")[0];
  const isOwn = (url) => url.startsWith(own) || /^(data|blob):/.test(url);
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  const idle = () => page.locator('main[aria-busy="false"] > *').waitFor();
  await page.goto(address.replace(/#|$/, `${query}$&`));
  await idle();

  const key = (name) => page.locator(`[data-key="${name}"]`).last();
  return {
    page,
    key,
    idle,
    status: () => page.locator(".status").innerText(),
    isOver: () => page.locator(".status.over").isVisible(),
    async click(...names) {
      for (const name of names) {
        await key(name).click();
        await idle();
      }
    },
    async choose(...labels) {
      for (const label of labels) await page.getByRole("radio", { name: label, exact: true }).first().check();
    },
    /** Types a line in the console, and leaves that closed. */
    async type(line) {
      await key("console").click();
      await page.locator(".drawer input").fill(line);
      await page.keyboard.press("Enter");
      await idle();
      await key("console").click();
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), key(name).click()]);
      return readFileSync(await file.path());
    },
    /** The page has no accessibility fault and does not scroll sideways. */
    async audit() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ preload: false })");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
      );
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), page.viewportSize().width);
    },
    async close() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
}
