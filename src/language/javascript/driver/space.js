// All that one call allocates, and how far it makes the stack grow. V8 cannot count what is live.
"use strict";

const fs = require("fs");
const v8 = require("v8");

/** Only Linux tells. */
function stackBytes() {
  const status = fs.existsSync("/proc/self/status") ? fs.readFileSync("/proc/self/status", "utf8") : "";
  return 1024 * Number(/VmStk:\s*(\d+)/.exec(status)?.[1] ?? 0);
}

/** @param {() => void} call @returns {number[]} */
module.exports = function measure(call) {
  const used = () => v8.getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
  const collections = new v8.GCProfiler();
  const [stack, before] = [stackBytes(), used()];
  collections.start();
  call();
  let allocated = used() - before;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    allocated += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return [Math.max(0, allocated), stackBytes() - stack];
};
