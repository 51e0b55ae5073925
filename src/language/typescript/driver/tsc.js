// Runs tsc on the current folder. Much of its time goes on compiling its own code, so that work
// is saved when the driver is built, and used again.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");

const [tsc, action] = process.argv.slice(2);
const saved = path.join(__dirname, "tsc.compiled");
const isWhole = (/** @type {string} */ file) => fs.existsSync(file) && fs.statSync(file).size > 1e6;
const main = ["_tsc.js", "tsc.js"].map((name) => path.join(tsc, "../../lib", name)).find(isWhole);

if (main) {
  const code = `(function (require, module, exports, __filename, __dirname) {${fs.readFileSync(main, "utf8")}\n})`;
  const cachedData = action === "save" ? undefined : fs.readFileSync(saved);
  const script = new vm.Script(code, { filename: main, cachedData });
  if (action === "save") process.on("exit", () => fs.writeFileSync(saved, script.createCachedData()));
  process.argv = [process.execPath, main, "-p", "."];
  script.runInThisContext()(require("module").createRequire(main), module, exports, main, path.dirname(main));
} else {
  // A shim, or the native compiler of version 7.
  const { status, error } = require("child_process").spawnSync(tsc, ["-p", "."], { stdio: "inherit" });
  if (error) console.error(error.message);
  process.exitCode = status ?? 1;
}
