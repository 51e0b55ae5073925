// Of the intervals that still fit, the one that ends first leaves the most room
// for the rest. So it is always kept.
function eraseOverlapIntervals(intervals: number[][]): number {
  intervals.sort((a, b) => a[1] - b[1]);
  let removed = 0;
  let freeFrom = -Infinity;
  for (const [start, end] of intervals) {
    if (start >= freeFrom) freeFrom = end;
    else removed++;
  }
  return removed;
}
