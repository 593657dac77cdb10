// Measures the server under load, on Linux: RECRE=../../target/release/recre node load.js [tables] [kills] [memory]

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setPriority } from "node:os";
import { setTimeout } from "node:timers/promises";

import { post, serve } from "./support.js";

const SECONDS = 40;
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const peak = ({ pid }) => Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024);
/** The seconds of processor time that a process has taken. */
const worked = (pid) =>
  readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks / 100, 0);
const range = (length) => Array.from({ length }, (_, index) => index);

/** Four people at belote, who follow their feeds as the page does. */
class Table {
  sights = [];
  /** The cards of this deal that the server has accepted. */
  cards = [];
  isOpen = true;
  heard = () => {};

  constructor(port, number) {
    Object.assign(this, { port, first: 4 * number });
  }

  /** A request whose answer is lost, or that the server had no room for, is sent again. */
  async send(seat, body) {
    for (; ; await setTimeout(100)) {
      const frame = await post(this.port, this.first + seat, { tab: "t", stepwise: true, match: this.match, ...body });
      if (frame && !["timed_out", "server_busy"].includes(frame.code)) return frame;
    }
  }

  async open() {
    const { result, sight } = await this.send(0, { line: "play belote trump=♠; invite 2 3 4" });
    for (const seat of [1, 2, 3]) assert.equal((await this.send(seat, { line: `join ${result.code}` })).error, null);
    this.match = sight.match;
    range(4).forEach((seat) => this.follow(seat));
    await this.until(() => range(4).every((seat) => this.sights[seat]));
  }

  async follow(seat) {
    const take = (line) => {
      this.sights[seat] = JSON.parse(line).sight ?? this.sights[seat];
      this.heard();
    };
    while (this.isOpen) {
      const last = await post(this.port, this.first + seat, { tab: "t", ask: "follow", match: this.match }, take);
      if (!last?.sight) await setTimeout(700);
    }
  }

  until(holds) {
    return new Promise((resolve) => (this.heard = () => holds() && resolve())());
  }

  /** Gives the milliseconds from sending a move to its arrival at the last of the other seats. */
  async move() {
    const { state, revision } = this.sights[0];
    const allHaveMore = (sights) => sights().every((sight) => sight.revision > revision);
    if (state.over) {
      await Promise.all(range(4).map((seat) => this.send(seat, { line: "again", revision })));
      await this.until(() => allHaveMore(() => this.sights));
      this.cards = [];
      return this.move();
    }
    const seat = state.turn - 1;
    const [line] = this.sights[seat].state.legal;
    const began = performance.now();
    const answer = this.send(seat, { line, revision });
    await this.until(() => allHaveMore(() => this.sights.toSpliced(seat, 1)));
    const time = performance.now() - began;
    assert([null, "stale"].includes((await answer).code));
    await this.until(() => allHaveMore(() => this.sights));
    if (state.phase === "play") this.cards.push(line);
    for (const sight of this.sights) assert.deepEqual(sight.state.moves, this.cards, "a move is lost or doubled");
    return time;
  }
}

/** Each table moves once a period, at a moment of its own. Gives the time of each move. */
async function keepPlaying(tables, period) {
  const times = [];
  const start = performance.now();
  const run = async (table, number) => {
    for (let at = (period * number) / tables.length; at < 1000 * SECONDS; at += period) {
      const wait = start + at - performance.now();
      if (wait < -period) continue;
      await setTimeout(Math.max(0, wait));
      times.push(await table.move());
    }
  };
  await Promise.all(tables.map(run));
  tables.forEach((table) => (table.isOpen = false));
  return times;
}

async function openTables(port, numbers) {
  const tables = numbers.map((number) => new Table(port, number));
  for (const table of tables) await table.open();
  // Otherwise every deal would end in the same second.
  for (const [number, table] of tables.entries()) for (let card = 0; card < number % 32; card++) await table.move();
  return tables;
}

const summary = (times) =>
  `${times.length} moves, ${quantile(times, 0.5).toFixed(1)} ms, ${quantile(times, 0.99).toFixed(1)} at the 99th centile`;

/**
 * The crowd runs in a process of the lowest priority, and its own queue is in the times that it measures. One more
 * table, played from here, waits only for the server.
 */
async function measure(count) {
  const server = await serve();
  const { port } = new URL(server.url);
  const crowd = fork(new URL(import.meta.url), ["crowd", port, count]);
  await once(crowd, "message");
  const probe = await openTables(port, [count]);
  const before = [server.pid, crowd.pid].map(worked);
  crowd.send("go");
  const [own, [theirs]] = await Promise.all([keepPlaying(probe, 50), once(crowd, "message")]);
  const shares = [server.pid, crowd.pid].map((pid, at) => Math.round((100 * (worked(pid) - before[at])) / SECONDS));
  console.log(`Beside ${count} other tables: ${summary(own)}; ${peak(server)} MB.`);
  if (count > 0) console.log(`  As the crowd's own program sees it: ${summary(theirs)}.`);
  console.log(`  The server takes ${shares[0]} % of a core, and the crowd's program ${shares[1]} %.`);
  crowd.kill();
  await server.stop();
  return quantile(own, 0.99);
}

async function beCrowd(port, count) {
  const tables = await openTables(port, range(count));
  setPriority(19);
  process.send("ready");
  await once(process, "message");
  process.send(await keepPlaying(tables, 1000));
  await once(process, "disconnect");
}

async function tables() {
  const [alone, crowded] = [await measure(0), await measure(500)];
  console.log(`The ratio of the 99th centiles: ${(crowded / alone).toFixed(1)}.`);
}

async function kills() {
  const KILLS = 3;
  let server = await serve();
  const { port } = new URL(server.url);
  const running = keepPlaying(await openTables(port, range(500)), 1000);
  for (let kill = 0; kill < KILLS; kill++) {
    await setTimeout((1000 * SECONDS) / (KILLS + 2));
    await server.stop();
    server = await serve(server.home, port);
  }
  console.log(`With ${KILLS} kills: ${(await running).length} moves, none lost or doubled.`);
  await server.stop();
}

async function memory() {
  for (const [count, line] of [
    [2, `play gomoku; H8; ${"show;".repeat(13_000)}`],
    [8, "play gomoku vs=hard time=600000; H8"],
    [200, `play gomoku; H8; ${"show;".repeat(13_000)}`],
    [200, "play gomoku vs=hard time=600000; H8"],
    [200, "play sutom assist length=9 letter=r time=600000; solve"],
    [200, `demo belote; ${"again;".repeat(10_000)}`],
  ]) {
    const server = await serve();
    await Promise.all(range(count).map((browser) => post(new URL(server.url).port, browser, { line })));
    console.log(`${count} browsers, “${line.slice(0, 40)}”: ${peak(server)} MB.`);
    await server.stop();
  }
}

if (process.argv[2] === "crowd") await beCrowd(process.argv[3], Number(process.argv[4]));
for (const [name, run] of Object.entries({ tables, kills, memory })) {
  if (process.argv.length === 2 || process.argv.includes(name)) await run();
}
