// A stock Firefox, through its own Marionette protocol. Playwright needs commands that the ESR releases lack.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { browserAt, deadEnd } from "./programs.mjs";
import { eventually } from "./support.mjs";

/** Each is its length in bytes, a colon, and JSON. */
async function* messages(socket) {
  let rest = Buffer.alloc(0);
  for await (const bytes of socket) {
    rest = Buffer.concat([rest, bytes]);
    for (let colon = rest.indexOf(":"); colon > 0; colon = rest.indexOf(":")) {
      const end = colon + 1 + Number(rest.subarray(0, colon));
      if (rest.length < end) break;
      yield JSON.parse(rest.subarray(colon + 1, end));
      rest = rest.subarray(end);
    }
  }
}

/** `work` gets a function that sends a WebDriver command. `profile` is a folder to make. */
export async function withFirefox(profile, work) {
  const proxy = await deadEnd();
  const preferences = {
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxy,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxy,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
  };
  mkdirSync(profile);
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const options = { stdio: "ignore", detached: true, env: { ...process.env, HOME: profile } };
  const firefox = spawn(browserAt("FIREFOX", "firefox-esr", "firefox"), flags, options);
  const ended = once(firefox, "exit");
  let socket;
  try {
    const port = await eventually(() => readFileSync(join(profile, "MarionetteActivePort"), "utf8").match(/\d+/)[0]);
    socket = connect(port, "127.0.0.1");
    const answers = messages(socket);
    await answers.next();
    const send = async (command, fields = {}) => {
      const text = JSON.stringify([0, 1, `WebDriver:${command}`, fields]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await answers.next()).value;
      if (error) throw new Error(`${command}: ${error.message}`);
      return result?.value;
    };
    await send("NewSession");
    await work(send);
  } finally {
    socket?.destroy();
    process.kill(-firefox.pid, "SIGKILL");
    await ended;
  }
}
