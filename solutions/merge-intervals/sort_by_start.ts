// In order of start, an interval can only meet the latest merged one. It either
// extends that, or begins the next.
function merge(intervals: number[][]): number[][] {
  intervals.sort((a, b) => a[0] - b[0]);
  const merged: number[][] = [];
  for (const [start, end] of intervals) {
    const latest = merged.at(-1);
    if (latest && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
