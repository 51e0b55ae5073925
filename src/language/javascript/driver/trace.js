// Records the calls of an instrumented solution, for `kata trace`.
"use strict";

const fs = require("fs");

const [MAX_CALLS, MAX_BYTES, MAX_VALUES] = process.env.KATA_TRACE_LIMITS.split(" ").map(Number);
const MAX_DEPTH = 8;
const SHAPES = { tree: ["left", "right"], random: ["next", "random"], graph: ["neighbors"], list: ["next"] };
const { stringify } = JSON;
const file = fs.openSync(process.env.KATA_TRACE, "a");
let [isRecording, calls, bytes] = [false, 0, 0];

/** @param {Iterable<unknown[]>} pairs */
function* flattened(pairs) {
  for (const pair of pairs) yield* pair;
}

/** Writes one value, without using up an iterator. */
class Writer {
  room = MAX_VALUES;
  isInObject = false;

  /** @param {any} value @param {number} depth @returns {unknown} */
  value(value, depth) {
    this.room--;
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value === "string") {
      this.room -= value.length >> 3;
      // By way of bytes, since half of a surrogate pair is no JSON to kata.
      const start = Buffer.from(value.slice(0, MAX_VALUES)).toString();
      return value.length > MAX_VALUES ? { start } : start;
    }
    if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
    if (typeof value === "function") return { other: "<function>" };
    if (typeof value !== "object") return { other: String(value).slice(0, 100) };
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return this.items(value, depth);
    if (value instanceof Set) return { set: this.items(value, depth) };
    if (value instanceof Map) return { map: this.items(flattened(value), depth) };
    return this.thing(value, depth);
  }

  /** @param {Iterable<unknown>} items @param {number} depth */
  items(items, depth) {
    const kept = [];
    for (const item of items) {
      if (this.room <= 0 || depth >= MAX_DEPTH) return [...kept, { more: true }];
      kept.push(this.value(item, depth + 1));
    }
    return kept;
  }

  /** @param {any} value @param {number} depth */
  thing(value, depth) {
    if ("val" in value && !("prev" in value) && !("key" in value)) {
      const shape = Object.entries(SHAPES).find(([, links]) => links.every((link) => link in value));
      if (shape) return { [shape[0]]: this.table(value, shape[1], depth) };
    }
    const title = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    const fields = flattened(Object.keys(value).slice(0, MAX_VALUES).map((key) => [key, value[key]]));
    if (title === "Object" && !value[Symbol.iterator]) return { map: this.items(fields, depth) };
    if (this.isInObject || Symbol.toStringTag in value) return { other: `<${value[Symbol.toStringTag] ?? title}>` };
    this.isInObject = true;
    const object = this.items([title, ...fields], depth);
    this.isInObject = false;
    return { object };
  }

  /** @param {any} first @param {string[]} links @param {number} depth */
  table(first, links, depth) {
    const places = new Map([[first, 0]]);
    const place = (link) => (link ? places.get(link) ?? places.set(link, places.size).size - 1 : -1);
    const rows = [];
    for (const node of places.keys()) {
      if (this.room < 0 || depth >= MAX_DEPTH) break;
      rows.push([this.value(node.val, depth + 1), ...links.flatMap((link) => node[link]).map(place)]);
    }
    return rows;
  }
}

/** @param {unknown} value */
function written(value) {
  // A getter or a proxy may call the solution's own code.
  const was = isRecording;
  isRecording = false;
  try {
    return stringify(new Writer().value(value, 0));
  } catch {
    return '{"other":"<object>"}';
  } finally {
    isRecording = was;
  }
}

/** @param {string} event */
function send(event) {
  bytes += event.length;
  const isFull = calls > MAX_CALLS || bytes > MAX_BYTES;
  fs.writeSync(file, isFull ? "cut\n" : `${event}\n`);
  if (isFull) process.exit(0);
}

class Call {
  /** @param {string} header @param {unknown[]} values @param {boolean} isGenerator */
  constructor(header, values, isGenerator) {
    this.isGenerator = isGenerator;
    this.ending = isGenerator ? "finish" : "return null";
    /** False while a generator waits. */
    this.isRunning = this.isRecorded = isRecording;
    if (!isRecording) return;
    this.number = ++calls;
    send(`call ${header} [${values.map(written)}]`);
  }

  /** @template T @param {T} value */
  returned(value) {
    if (this.isRecorded && !this.isGenerator) this.ending = `return ${written(value ?? null)}`;
    return value;
  }

  /** @template T @param {T} [value] */
  yielded(value) {
    if (this.isRunning) send(`yield ${written(value ?? null)}`);
    this.isRunning = false;
    return value;
  }

  /** @template T @param {T} [value] */
  resumed(value) {
    if (this.isRecorded) send(`resume ${calls - this.number + 1}`);
    this.isRunning = this.isRecorded;
    return value;
  }

  /** What `yield*` does, with each value recorded. @param {Iterable<unknown>} source */
  *each(source) {
    const iterator = source[Symbol.iterator]();
    for (let sent; ; ) {
      const { done, value } = iterator.next(sent);
      if (done) return value;
      sent = this.resumed(yield this.yielded(value));
    }
  }

  threw() {
    this.ending = "unwind";
  }

  leave() {
    if (this.isRunning) send(this.ending);
  }
}

globalThis.kata_trace = {
  begin: () => (isRecording = true),
  enter: (header, values, isGenerator) => new Call(header, values, isGenerator),
};
