// The page's types are written by hand. This has tsc check real frames, from every game and command, against them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { serve } from "./support.js";

const LINES = [
  "play morpion first=1; A1; B1; hint",
  "solve",
  "A2; B2; A3; analyse",
  "review; next",
  "try; B3; hint 2",
  "play gomoku time=5; H8; solve",
  "play sutom word=poubelle; guess personne; share",
  "guess poubelle; analyse",
  "play sutom daily",
  "play belote time=5; hint",
  "play belote rules=classique first=2",
  "demo belote rules=classique; analyse",
  "play contree first=2; hint",
  "demo coinche vs=hard time=20",
  "review; solve",
  "play sutom players=Ana; /invite; seat 2 @easy",
  "play belote; invite 2 coach",
  "help belote; plya",
];
const ASKS = ["hello", "games", "look", "step", "rules", "export", "stats", "picture", "transcript", "qr"];
const REQUESTS = [
  ...LINES.map((line) => ({ line })),
  ...ASKS.map((ask) => ({ ask })),
  { ask: "import", archive: [] },
  { ask: "library", most: 5 },
];

/** Whether tsc takes these for frames. A `result` may have fields that the page does not read; nothing else may. */
function typeCheck(frames) {
  const folder = fileURLToPath(new URL("../../target/frames/", import.meta.url));
  const checks = frames.map(
    (frame) => `(${JSON.stringify(frame)}) satisfies Omit<Frame, "result"> & { result?: Loose | null };`,
  );
  const head = [
    'import type { Frame, Result } from "../../src/web/page/core/types.js";',
    "type Loose = Result & Record<string, unknown>;",
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}frames.ts`, [...head, ...checks].join("\n"));
  const config = { extends: "../../tests/browser/tsconfig.json", include: ["frames.ts"] };
  writeFileSync(`${folder}tsconfig.json`, JSON.stringify(config));
  return spawnSync("npx", ["tsc", "--project", folder], { encoding: "utf8" });
}

test("the frames that the server sends have the page's types", async () => {
  const server = await serve();
  const headers = { "Content-Type": "application/json", Cookie: "recre=1" };
  const frames = [];
  for (const request of REQUESTS) {
    const body = JSON.stringify({ ...request, seed: 1, today: "2026-12-25" });
    const answer = await (await fetch(`${server.url}api`, { method: "POST", headers, body })).text();
    frames.push(...answer.trim().split("\n").map(JSON.parse));
  }
  await server.stop();
  assert.deepEqual(
    frames.flatMap((frame) => frame.code ?? []),
    ["unknown_command"],
  );
  const { status, stdout } = typeCheck(frames);
  assert.equal(status, 0, stdout);
  const [{ sight }] = frames.filter((frame) => frame.sight);
  assert.notEqual(typeCheck([{ sight: { ...sight, board: { ...sight.board, renamed: 1 } } }]).status, 0);
});
