// A server behind a real nginx, with the `location` that the manual gives.

import { execFileSync, spawn } from "node:child_process";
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

/** Makes a certificate for localhost, which is its own authority. */
function certify(folder) {
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost";
  const extensions = "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
  execFileSync(findProgram("OPENSSL", "openssl"), `${request} ${extensions}`.split(" "), {
    cwd: folder,
    stdio: "pipe",
  });
  return join(folder, "cert.pem");
}

/** Gives `use` the public address, the certificate, and a plain HTTP address that redirects `/301` and `/308` there. */
export async function behindNginx(use) {
  const [port, plainPort, folder] = [await freePort(), await freePort(), scratch()];
  const [address, plain] = [`https://localhost:${port}/jeux/`, `http://localhost:${plainPort}/`];
  const certificate = certify(folder);
  const redirects = [301, 308].map((status) => `location /${status} { return ${status} ${address}; }`);
  const server = await serve(undefined, 0, "--url", address);
  const manual = readFileSync(new URL("../../docs/tables.md", import.meta.url), "utf8");
  const location = /```nginx\n([^`]*)/.exec(manual)[1].replace("http://127.0.0.1:8080/", server.url);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${paths.join(" ")} 
       server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; ${location} }
       server { listen 127.0.0.1:${plainPort}; location = / { return 204; } ${redirects.join(" ")} } }`,
  );
  const nginx = spawn(findProgram("NGINX", "nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  try {
    while (nginx.exitCode === null && !(await fetch(plain).catch(() => null))) await setTimeout(50);
    await use(address, certificate, plain);
  } finally {
    nginx.kill();
    await server.stop();
  }
}
