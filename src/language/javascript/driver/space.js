// Counts the space of a call. V8 knows what is live only after a collection, so kata puts probes into
// the solution. A first call shows how often each is passed, and a second collects at a few.
"use strict";

const v8 = require("v8");

/** Probes whose numbers are this far apart count as one. */
const PROBES = 1024;
/** About the size of a small frame, before it is compiled. */
const FRAME_BYTES = 128;
/** Besides the first and the last pass of each probe, so many are spread over the call. */
const SPREAD = 4;
/** A collection that could raise the peak by no more than this is not worth its time. */
const SLIGHT_BYTES = 1024;
const collect = /** @type {() => void} */ (globalThis.gc);

/** With the garbage. */
function used() {
  return v8.getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
}

function live() {
  collect();
  return used();
}

/** Some of Node's own garbage outlasts a collection or two, and would hide as much of the call's. */
function settled() {
  let [earlier, bytes] = [live(), live()];
  while (bytes < earlier - SLIGHT_BYTES) [earlier, bytes] = [bytes, live()];
  return bytes;
}

class Call {
  /** @param {Call} [rehearsal] */
  constructor(rehearsal) {
    this.rehearsal = rehearsal;
    this.passes = new Float64Array(PROBES);
    this.allPasses = 0;
    this.nextSpread = 0;
    this.depth = 0;
    this.deepest = 0;
    this.peak = 0;
    /** The garbage that one reading of the heap leaves, and that of all since the last collection. */
    this.perReading = -used() + used();
    this.fromReadings = 0;
    /** @type {unknown} */
    this.answer = undefined;
  }

  /** @param {() => unknown} call */
  run(call) {
    running = this;
    this.answer = call();
    running = undefined;
  }

  enter() {
    if (++this.depth <= this.deepest) return;
    this.deepest = this.depth;
    if (this.depth === this.rehearsal?.deepest) this.look();
  }

  /** @param {number} probe */
  pass(probe) {
    const count = ++this.passes[probe];
    const rehearsal = this.rehearsal;
    this.allPasses++;
    if (rehearsal === undefined) return;
    if (this.allPasses > this.nextSpread) {
      this.nextSpread += Math.ceil(rehearsal.allPasses / SPREAD) + 1;
      this.look();
    } else if (count === 1 || count === rehearsal.passes[probe]) {
      this.look();
    }
  }

  look() {
    this.fromReadings += this.perReading;
    if (used() - this.fromReadings <= this.peak + SLIGHT_BYTES) return;
    this.peak = Math.max(this.peak, live());
    this.fromReadings = 0;
  }
}

/** @type {Call | undefined} */
let running;

const probes = {
  enter() {
    running?.enter();
  },
  /** @param {number} probe */
  leave(probe) {
    if (running === undefined) return;
    running.pass(probe % PROBES);
    running.depth--;
  },
  /** @param {number} probe */
  at(probe) {
    running?.pass(probe % PROBES);
  },
  /** @param {unknown} value @param {number} probe */
  made(value, probe) {
    running?.pass(probe % PROBES);
    return value;
  },
  /** The solution's file replaces this. @param {(value: unknown) => unknown} _empty */
  emptyGlobals(_empty) {},
};
Object.assign(globalThis, { kata_space: probes });

/** Leaves alone what is no plain table of data, such as a module. @param {any} value */
function clear(value) {
  if (value instanceof Map || value instanceof Set) value.clear();
  else if (Array.isArray(value)) value.length = 0;
  else if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return;
  else if (Object.values(value).some((it) => typeof it === "function")) return;
  else for (const key of Object.keys(value)) delete value[key];
}

/**
 * What the solution's globals hold outlasts the call, as the answer does, and yet counts.
 * @param {string[]} undeclared @param {(value: unknown) => boolean} isSpared
 */
function bytesInGlobals(undeclared, isSpared) {
  let full = 0;
  /** @param {unknown} value */
  function empty(value) {
    const isData = typeof value === "string" || (typeof value === "object" && value !== null);
    if (!isData || isSpared(value)) return value;
    full ||= live();
    clear(value);
    return undefined;
  }
  probes.emptyGlobals(empty);
  for (const name of undeclared) globalThis[name] = empty(globalThis[name]);
  return full && Math.max(0, full - live());
}

/**
 * Makes two calls, and none may follow. The caller keeps their inputs reachable.
 * @param {Function} solve @param {unknown[]} firstInput @param {unknown[]} secondInput
 * @returns {{ space: number[], answer: unknown }} with the first call's answer
 */
module.exports = function measure(solve, firstInput, secondInput) {
  const known = new Set(Object.keys(globalThis));
  const first = new Call();
  first.run(() => solve(...firstInput));
  const second = new Call(first);
  const call = () => solve(...secondInput);
  const before = (second.peak = settled());
  second.run(call);
  const after = second.peak > before ? live() : before;
  let heap = Math.max(0, second.peak - Math.max(before, after));

  const undeclared = Object.keys(globalThis).filter((name) => !known.has(name));
  const inGlobals = bytesInGlobals(undeclared, (value) =>
    [first.answer, second.answer, ...firstInput, ...secondInput].includes(value),
  );
  // A call that uses up its input has a larger answer than the heap's growth shows.
  if (heap > SLIGHT_BYTES && typeof second.answer === "object") {
    const withAnswer = inGlobals ? live() : after;
    second.answer = undefined;
    heap = Math.max(0, Math.min(heap, second.peak - before - (withAnswer - live())));
  }
  return { space: [heap + inGlobals, first.deepest * FRAME_BYTES], answer: first.answer };
};
