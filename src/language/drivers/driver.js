// Calls a JavaScript solution for kata. It never yields to the event loop, so timers and
// test runners that the solution's file sets up do not run.
"use strict";

const fs = require("fs");
const vm = require("vm");

const [path, name, answerIn] = process.argv.slice(2);
const FILE = "kata_solution.js";
const FRAMES_SHOWN = 4;
const { parse, stringify } = JSON;

/** @param {number} fd @param {string | Uint8Array} data */
function writeAll(fd, data) {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(fd, bytes, sent);
}

// Node queues output when a pipe is full, and a queue is lost in a loop or a crash.
for (const [stream, fd] of [["stdout", 1], ["stderr", 2]]) {
  /** @type {import("stream").Writable | undefined} */
  let direct;
  Object.defineProperty(process, stream, {
    get() {
      if (!direct) {
        direct = new (require("stream").Writable)();
        direct.write = (data) => (writeAll(fd, data), true);
      }
      return direct;
    },
  });
}

/** Stands in for what JSON cannot say. @param {string} _ @param {unknown} value */
function plain(_, value) {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (value === null || Array.isArray(value) || Number.isFinite(value)) return value;
  if (ArrayBuffer.isView(value)) return Array.from(value);
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
  const isThing = typeof value === "object" || typeof value === "function";
  return { other: isThing ? `<${value.constructor?.name ?? "Object"}>` : String(value) };
}

/** @param {string} kind @param {unknown} value */
function reply(kind, value) {
  let text;
  try {
    text = stringify(value, plain);
  } catch {
    text = '{"other":"<an endless array>"}';
  }
  writeAll(4, `${kind} ${text}\n`);
}

/** @param {string} kind @param {string} message @returns {never} */
function stop(kind, message) {
  reply(kind, message);
  process.exit(1);
}

/** @returns {Generator<string>} */
function* requests() {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let pieces = [];
  for (let count; (count = fs.readSync(3, buffer)) > 0; ) {
    let rest = buffer.subarray(0, count);
    for (let end; (end = rest.indexOf(10)) >= 0; rest = rest.subarray(end + 1)) {
      yield Buffer.concat([...pieces, rest.subarray(0, end)]).toString();
      pieces = [];
    }
    pieces.push(Buffer.from(rest));
  }
}

/** The function as a method of `owner`, or of a new one. @returns {Function | undefined} */
function methodOf(/** @type {any} */ owner) {
  if (typeof owner?.prototype?.[name] === "function") return (...args) => new owner()[name](...args);
  if (typeof owner?.[name] === "function") return (...args) => owner[name](...args);
  // An arrow method exists only once there is an instance.
  const isClass = typeof owner === "function" && /^class\b/.test(String(owner));
  if (isClass && name in new owner()) return (...args) => new owner()[name](...args);
  return undefined;
}

/** @returns {Function} */
function load() {
  const source = fs.readFileSync(path, "utf8");
  const module = { exports: {} };
  const ignore = () => {};
  const tests = { describe: ignore, it: ignore, test: ignore };
  Object.assign(globalThis, { require, module, exports: module.exports }, tests);
  let script;
  try {
    script = new vm.Script(source, { filename: FILE });
  } catch (error) {
    stop("syntax", `${error}\n  at ${error.stack.split("\n")[0]}`);
  }
  script.runInThisContext({ displayErrors: false });
  /** @param {string} variable */
  const lookUp = (variable) =>
    vm.runInThisContext(`typeof ${variable} === "undefined" ? undefined : ${variable}`);
  /** @param {unknown} value */
  const callable = (value) => (typeof value === "function" ? value : undefined);
  return (
    callable(lookUp(name)) ??
    methodOf(lookUp("Solution")) ??
    methodOf(module.exports) ??
    callable(module.exports) ??
    stop("signature", `there is no function ${name}`)
  );
}

/** @param {unknown} error @returns {never} */
function report(error) {
  let message = String(error).slice(0, 1000);
  if (message.includes("Array buffer allocation failed")) stop("memory", "");
  if (message.includes("Maximum call stack size")) message = `stack overflow (${message})`;
  const frames = String(error?.stack).matchAll(/at (?:(\S+) \()?(kata_solution\.js:\d+)/g);
  const places = [...frames].map(([, where, place]) => place + (where ? ` in ${where}` : ""));
  stop("error", [message, ...new Set(places)].slice(0, 1 + FRAMES_SHOWN).join("\n  at "));
}

function serve() {
  let solve;
  for (const request of requests()) {
    // Loaded here, so that time spent at the top level counts towards the first case.
    solve ??= load();
    const [count, wantsAnswer] = request.split(" ", 2);
    const text = request.slice(request.indexOf("["));
    const batch = Array.from({ length: Number(count) }, () => parse(text));
    let answer;
    const began = process.hrtime.bigint();
    for (const args of batch) answer = solve(...args);
    reply("time", Number(process.hrtime.bigint() - began));
    if (answerIn !== "-1") answer = batch[batch.length - 1][Number(answerIn)];
    reply("answer", wantsAnswer === "1" ? answer : 0);
  }
}

reply("ready", 0);
try {
  serve();
} catch (error) {
  report(error);
}
process.exit(0);
