// Records the calls and the steps of an instrumented solution, for `kata trace`.
"use strict";

const fs = require("fs");

const [MAX_CALLS, MAX_BYTES, MAX_VALUES, MAX_STEPS] = process.env.KATA_TRACE_LIMITS.split(" ").map(Number);
// Of lists within one object; and of lists and objects together, which kata's reader must bear.
const [MAX_DEPTH, MAX_NESTING] = [8, 50];
const UNSET = Symbol();
const SHAPES = { tree: ["left", "right"], random: ["next", "random"], graph: ["neighbors"], list: ["next"] };
const { stringify } = JSON;
const file = fs.openSync(process.env.KATA_TRACE, "a");
let [isRecording, calls, bytes, steps, stepBytes] = [false, 0, 0, 0, 0];

/** @param {Iterable<unknown[]>} pairs */
function* flattened(pairs) {
  for (const pair of pairs) yield* pair;
}

/** Without calling a getter. @param {object} owner @returns {Iterable<[string, unknown]>} */
function* fieldsOf(owner) {
  for (const name of Object.keys(owner)) {
    const field = Object.getOwnPropertyDescriptor(owner, name);
    if ("value" in field) yield [name, field.value];
  }
}

/** The tag and the items of one of the website's containers. @param {any} value @param {string} title */
function container(value, title) {
  let heap = value;
  while (heap._heap) heap = heap._heap;
  if (Array.isArray(heap._nodes) && /Heap|PriorityQueue/.test(title)) return ["heap", heap._nodes];
  const tag = { Queue: "queue", Deque: "queue", Stack: "stack" }[title];
  return tag && (value._elements ?? value._backElements) && value.toArray && [tag, value.toArray()];
}

/** Writes one value, without using up an iterator. */
class Writer {
  room = MAX_VALUES;
  /** The empty links in objects have room of their own, as most of a trie's are empty. */
  roomForNulls = 10 * MAX_VALUES;
  nesting = 0;
  objects = new Set();

  /** @param {any} value @param {number} depth @returns {unknown} */
  value(value, depth) {
    if (value != null || !this.objects.size || this.roomForNulls-- <= 0) this.room--;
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
    this.nesting++;
    for (const item of items) {
      if (this.room <= 0 || depth >= MAX_DEPTH || this.nesting > MAX_NESTING) {
        kept.push({ more: true });
        break;
      }
      kept.push(this.value(item, depth + 1));
    }
    this.nesting--;
    return kept;
  }

  /** @param {any} value @param {number} depth */
  thing(value, depth) {
    if ("val" in value && !("prev" in value) && !("key" in value)) {
      const shape = Object.entries(SHAPES).find(([, links]) => links.every((link) => link in value));
      if (shape) return { [shape[0]]: this.table(value, shape[1], depth) };
    }
    const title = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    const [tag, items] = container(value, title) || [];
    if (tag) return { [tag]: this.items(items, depth) };
    if (Symbol.toStringTag in value) return { other: `<${value[Symbol.toStringTag]}>` };
    if (this.objects.has(value)) return { other: `<${title} again>` };
    this.objects.add(value);
    const fields = fieldsOf(value);
    if (title === "Object" && !value[Symbol.iterator]) return { map: this.items(flattened(fields), 0) };
    const object = [title];
    this.nesting++;
    for (const [name, held] of fields) {
      if (this.room <= 0 || this.nesting > MAX_NESTING) {
        object.push({ more: true });
        break;
      }
      object.push(name, this.value(held, 0));
    }
    this.nesting--;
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

/** The names and the values that `variables` stand for. @param {any[]} variables */
function* valuesOf(variables) {
  for (let at = 0; at < variables.length; at += 2) {
    const name = variables[at];
    let value;
    try {
      value = variables[at + 1]();
    } catch {
      continue; // It is in its dead zone.
    }
    if (!name.endsWith(".")) yield [name, value];
    else if (value && typeof value === "object" && value !== globalThis) {
      for (const [field, held] of fieldsOf(value)) yield [name + field, held];
    }
  }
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

  /**
   * Line 0 is the start of the call. Each name is followed by a function that reads it, and `this.`
   * stands for its fields.
   * @param {number} line @param {any[]} variables
   */
  step(line, variables) {
    if (!this.isRunning) return;
    const shown = [];
    for (const [name, value] of valuesOf(variables)) {
      if (value !== UNSET && typeof value !== "function") shown.push(`${stringify(name)}:${written(value)}`);
    }
    const event = `${line ? `step ${line}` : "state"} {${shown}}`;
    steps += line ? 1 : 0;
    stepBytes += event.length;
    kata_trace.isStepping = steps <= MAX_STEPS && stepBytes <= MAX_BYTES;
    fs.writeSync(file, kata_trace.isStepping ? `${event}\n` : "enough\n");
  }

  skip() {
    this.isSkipping = true;
  }

  skips() {
    const was = this.isSkipping;
    this.isSkipping = false;
    return was;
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
  isStepping: true,
  /** Lets a step run between the making of a value and its return. */
  first: (value) => value,
  ifSet: (value) => (value === undefined ? UNSET : value),
  begin: () => (isRecording = true),
  enter: (header, values, isGenerator) => new Call(header, values, isGenerator),
};
