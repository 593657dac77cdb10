// Measures the server under load, on Linux: RECRE=../../target/release/recre node load.js [tables] [memory]

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { post, serve } from "./support.js";

const SECONDS = 40;
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const peak = ({ pid }) => Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024);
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

/** Each table moves once a period, at a moment of its own. With `kills`, the server is killed so many times. */
async function play(count, period, kills = 0) {
  let server = await serve();
  const { port } = new URL(server.url);
  const tables = range(count).map((number) => new Table(port, number));
  for (const table of tables) await table.open();
  // Otherwise every deal would end in the same second.
  for (const [number, table] of tables.entries()) for (let card = 0; card < number % 32; card++) await table.move();
  const times = [];
  const start = performance.now();
  const run = async (table, number) => {
    for (let at = (period * number) / count; at < 1000 * SECONDS; at += period) {
      const wait = start + at - performance.now();
      if (wait < -period) continue;
      await setTimeout(Math.max(0, wait));
      times.push(await table.move());
    }
  };
  const running = Promise.all(tables.map(run));
  for (let kill = 0; kill < kills; kill++) {
    await setTimeout((1000 * SECONDS) / (kills + 2));
    await server.stop();
    server = await serve(server.home, port);
  }
  await running;
  const megabytes = peak(server);
  tables.forEach((table) => (table.isOpen = false));
  await server.stop();
  return { moves: times.length, median: quantile(times, 0.5), p99: quantile(times, 0.99), megabytes };
}

async function tables() {
  const [alone, crowd] = [await play(1, 100), await play(500, 1000)];
  for (const [name, { moves, median, p99, megabytes }] of Object.entries({ "1 table": alone, "500 tables": crowd })) {
    console.log(
      `${name}: ${moves} moves, ${median.toFixed(1)} ms, ${p99.toFixed(1)} at the 99th centile, ${megabytes} MB.`,
    );
  }
  console.log(`The ratio of the 99th centiles: ${(crowd.p99 / alone.p99).toFixed(1)}.`);
  console.log(`With three kills: ${(await play(500, 1000, 3)).moves} moves, none lost or doubled.`);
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

for (const [name, measure] of Object.entries({ tables, memory })) {
  if (process.argv.length === 2 || process.argv.includes(name)) await measure();
}
