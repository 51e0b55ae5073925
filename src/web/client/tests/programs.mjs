// The real server and the real Chromium, for the tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const repo = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

export const KATA = resolve(process.env.KATA ?? repo("target/debug/kata"));

/** The first of `names` that is a path or on PATH. */
export function installed(...names) {
  const places = (name) =>
    name?.includes("/") ? [name] : process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  return names.filter(Boolean).flatMap(places).find(existsSync);
}

export function browserAt(variable, ...names) {
  const found = installed(process.env[variable], ...names);
  if (!found) throw new Error(`${names[0]} is not installed; name the browser in ${variable}`);
  return found;
}

/** The port of a proxy that hangs up. A browser sends it all but the loopback, and so cannot call its makers. */
export async function deadEnd() {
  const proxy = createServer((socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return proxy.address().port;
}

export async function launch() {
  const executablePath = browserAt("CHROMIUM", "chromium", "chromium-browser");
  return chromium.launch({ executablePath, args: [`--proxy-server=127.0.0.1:${await deadEnd()}`] });
}

/** `kata web`, with a folder and a history of its own. */
export class Server {
  root = mkdtempSync(join(tmpdir(), "kata-page-"));
  folder = join(this.root, "practice");
  env = {
    KATA_CACHE: repo("target/tmp/cache"),
    GOCACHE: repo("target/tmp/go-cache"),
    ...process.env,
    KATA_HOME: join(this.root, "home"),
  };
  flags = [];
  port = 0;

  constructor() {
    mkdirSync(this.folder);
  }

  /** On the port that it had before, if any. */
  async start() {
    const words = [KATA, "web", "--port", String(this.port), "--no-open", "--format", "json", ...this.flags];
    // Under a limit on the size of files, a write then fails as it does on a full disk.
    this.process = spawn("/bin/sh", ["-c", 'trap "" XFSZ; exec "$@"', "sh", ...words], {
      cwd: this.folder,
      env: this.env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.ended = once(this.process, "exit");
    const { value } = await createInterface(this.process.stdout)[Symbol.asyncIterator]().next();
    if (!value) throw new Error("kata web did not start");
    const url = new URL(JSON.parse(value).url);
    [this.origin, this.port, this.secret] = [url.origin, url.port, url.searchParams.get("token")];
  }

  /** With the secret. */
  address(path = "/") {
    const url = new URL(path, this.origin);
    url.searchParams.set("token", this.secret);
    return url.href;
  }

  async stop(signal = "SIGINT") {
    this.process?.kill(signal);
    await this.ended;
  }

  async close() {
    await this.stop();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  write(name, text) {
    mkdirSync(join(this.folder, name, ".."), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }
}
