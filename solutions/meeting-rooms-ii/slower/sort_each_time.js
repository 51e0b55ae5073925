// An array stands in for a heap, and is sorted again for each meeting.
var minMeetingRooms = function (intervals) {
  intervals.sort((a, b) => a[0] - b[0]);
  const freeFrom = [];
  for (const [start, end] of intervals) {
    if (freeFrom.length > 0 && freeFrom[0] <= start) freeFrom.shift();
    freeFrom.push(end);
    freeFrom.sort((a, b) => a - b);
  }
  return freeFrom.length;
};
