// A server behind a real nginx, with the `location` that the manual gives.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { findProgram, scratch, serve } from "./support.js";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Gives `use` the public address. */
export async function behindNginx(use) {
  const [port, folder] = [await freePort(), scratch()];
  const address = `http://localhost:${port}/jeux/`;
  const server = await serve(undefined, 0, "--url", address);
  const manual = readFileSync(new URL("../../docs/tables.md", import.meta.url), "utf8");
  const location = /```nginx\n([^`]*)/.exec(manual)[1].replace("http://127.0.0.1:8080/", server.url);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  const nginx = spawn(findProgram("NGINX", "nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  try {
    while (nginx.exitCode === null && !(await fetch(address).catch(() => null))) await setTimeout(50);
    await use(address);
  } finally {
    nginx.kill();
    await server.stop();
  }
}
