// Take the queries in rising order. A heap holds the intervals that have begun,
// smallest on top, and one that has ended is dropped when it comes to the top.

/**
 * @param {number[][]} intervals
 * @param {number[]} queries
 * @return {number[]}
 */
var minInterval = function (intervals, queries) {
  intervals.sort((a, b) => a[0] - b[0]);
  const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);

  const begun = [];
  const sizes = new Array(queries.length).fill(-1);
  let next = 0;
  for (const at of order) {
    while (next < intervals.length && intervals[next][0] <= queries[at]) {
      const [left, right] = intervals[next++];
      heapPush(begun, { size: right - left + 1, right });
    }
    while (begun.length > 0 && begun[0].right < queries[at]) heapPop(begun);
    if (begun.length > 0) sizes[at] = begun[0].size;
  }
  return sizes;
};

function heapPush(heap, entry) {
  let at = heap.length;
  while (at > 0) {
    const parent = (at - 1) >> 1;
    if (heap[parent].size <= entry.size) break;
    heap[at] = heap[parent];
    at = parent;
  }
  heap[at] = entry;
}

function heapPop(heap) {
  const last = heap.pop();
  if (heap.length === 0) return;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    const other = child + 1;
    if (other < heap.length && heap[other].size < heap[child].size) child++;
    if (last.size <= heap[child].size) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
}
