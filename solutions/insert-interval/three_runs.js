// Some intervals end before the new one, some meet it, and the rest start after
// it. The middle run is absorbed, and the other two are copied.

/**
 * @param {number[][]} intervals
 * @param {number[]} newInterval
 * @return {number[][]}
 */
var insert = function (intervals, newInterval) {
  let [start, end] = newInterval;
  const merged = [];
  let at = 0;
  for (; at < intervals.length && intervals[at][1] < start; at++) {
    merged.push(intervals[at]);
  }
  for (; at < intervals.length && intervals[at][0] <= end; at++) {
    start = Math.min(start, intervals[at][0]);
    end = Math.max(end, intervals[at][1]);
  }
  merged.push([start, end]);
  for (; at < intervals.length; at++) merged.push(intervals[at]);
  return merged;
};
