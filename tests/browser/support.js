// A server, a browser, and pages that note every error and every request.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const TARGET = new URL("../../target/", import.meta.url);
export const RECRE = process.env.RECRE ?? fileURLToPath(new URL("debug/recre", TARGET));
export const OFFLINE = new URL("recre.html", TARGET).href;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});
export const PHONE = phone(360, 740);
export const PHONES = [PHONE, phone(390, 844), phone(430, 932), phone(844, 390)];
export const IS_FIREFOX = process.env.BROWSER === "firefox";

const ROOT = mkdtempSync(join(tmpdir(), "recre-"));
process.on("exit", () => rmSync(ROOT, { recursive: true, force: true }));
export const scratch = () => mkdtempSync(join(ROOT, "home-"));

export async function serve(home = scratch(), port = 0, ...flags) {
  const env = { ...process.env, RECRE_HOME: home };
  const child = spawn(RECRE, ["serve", "--port", String(port), ...flags], { env });
  process.on("exit", () => child.kill());
  const url = /http\S+/.exec(String((await once(child.stdout, "data"))[0]))[0];
  return { url, home, pid: child.pid, stop: () => child.kill("SIGKILL") && once(child, "exit") };
}

export function findProgram(variable, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert(path, `${names[0]} is needed: put it on the PATH, or set ${variable}.`);
  return path;
}

/** Firefox is driven over WebDriver BiDi, so any build of it will do. Playwright 1.65 sends a command that ESR lacks. */
export function launch() {
  if (IS_FIREFOX) {
    return firefox.launch({ channel: "moz-firefox", executablePath: findProgram("FIREFOX", "firefox-esr", "firefox") });
  }
  const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Starts a browser and a server for a file's tests. Each test has a fresh profile, and must end with no fault. */
export async function stage() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  after(() => Promise.all([browser.close(), server.stop()]));
  const onPage = (name, address, run, options, query) =>
    test(name, async () => {
      const tab = await visit(browser, address, options, query);
      await run(tab);
      await tab.close();
    });
  const onBoth = (name, ...rest) => {
    onPage(`${name}, served`, server.url, ...rest);
    onPage(`${name}, offline`, OFFLINE, ...rest);
  };
  return { browser, server, onPage, onBoth };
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
  context.setDefaultTimeout(45_000);
  return openTab(context, address, query, []);
}

/** The controls that something else lies over, and those that cannot be scrolled to. It runs in the page. */
function coveredControls() {
  const [left, top] = [scrollX, scrollY];
  const controls = (document.querySelector("dialog") ?? document).querySelectorAll("button, a, canvas, input");
  const isCovered = (control) => {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    // The cards of a hand overlap, and each shows its left side.
    const points = control.matches(".card")
      ? [
          [0.3, 0.3],
          [0.3, 0.6],
        ]
      : [
          [0.5, 0.5],
          [0.25, 0.5],
          [0.75, 0.5],
          [0.5, 0.2],
          [0.5, 0.8],
        ];
    return points.some(([across, down]) => {
      const found = document.elementFromPoint(x + across * width, y + down * height);
      return !control.contains(found) && !found?.closest("label")?.contains(control);
    });
  };
  const covered = [...controls].filter((control) => control.checkVisibility() && isCovered(control));
  scrollTo(left, top);
  return covered.map((control) => control.outerHTML.slice(0, 120));
}

/** Puts the bytes of the next file that is offered in `window.downloaded`. It runs in the page. */
function catchNextDownload() {
  const { createObjectURL } = URL;
  window.downloaded = new Promise((resolve) => {
    URL.createObjectURL = (file) => {
      URL.createObjectURL = createObjectURL;
      resolve(file.arrayBuffer().then((bytes) => [...new Uint8Array(bytes)]));
      return createObjectURL(file);
    };
  });
}

async function openTab(context, address, query, faults) {
  const page = await context.newPage();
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
    faults,
    /** Another tab of the same browser. */
    another: (fragment = "") => openTab(context, own + fragment, query, faults),
    text: (selector) => page.locator(selector).innerText(),
    hash: () => new URL(page.url()).hash,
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
      // Firefox ESR tells its driver nothing of downloads.
      if (IS_FIREFOX) {
        await page.evaluate(catchNextDownload);
        await key(name).click();
        return Buffer.from(await page.evaluate("window.downloaded"));
      }
      const [file] = await Promise.all([page.waitForEvent("download"), key(name).click()]);
      return readFileSync(await file.path());
    },
    /** The page has no accessibility fault. */
    async audit() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ preload: false })");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
      );
    },
    /** The page does not scroll sideways, and no control is covered. */
    async fits(screen) {
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), page.viewportSize().width, screen);
      assert.deepEqual(await page.evaluate(coveredControls), [], screen);
    },
    /** Plays belote's first possible call or card. */
    async playAny() {
      if (await key("reveal").isVisible()) await key("reveal").press("Enter");
      await page.locator(".felt button:not([aria-disabled], .arrow)").first().press("Enter");
      await idle();
    },
    async close() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
}

/** Where a point of a new 15×15 sheet is, so many squares from its centre. */
export async function place(tab, right, down) {
  const { width, height } = await tab.page.locator("canvas").boundingBox();
  const square = Math.floor(Math.min((Math.min(width, height) - 24) / 15.2, 48));
  return { position: { x: (width + 24) / 2 + right * square, y: (height + 24) / 2 + down * square } };
}

/**
 * A request of a numbered browser, for much less processor time than `fetch` takes. It hands over each line of the
 * answer, and gives the last, or null if the connection broke.
 */
export function post(port, browser, body, take = () => {}) {
  const headers = { "Content-Type": "application/json", Cookie: `recre=${browser + 1}` };
  return new Promise((resolve) => {
    let [rest, last] = ["", null];
    const read = (chunk) => {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop();
      for (const line of lines) take((last = line));
    };
    request({ host: "127.0.0.1", port, method: "POST", path: "/api", headers, agent: false }, (response) => {
      response.setEncoding("utf8").on("data", read);
      response.on("close", () => resolve(response.complete && last && JSON.parse(last)));
    })
      .on("error", () => resolve(null))
      .end(JSON.stringify(body));
  });
}
