// In order of start, any clash shows between two neighbours.

/**
 * @param {number[][]} intervals
 * @return {boolean}
 */
var canAttendMeetings = function (intervals) {
  // Without a comparator, `sort` compares as text and puts 10 before 9.
  intervals.sort((a, b) => a[0] - b[0]);
  for (let next = 1; next < intervals.length; next++) {
    if (intervals[next][0] < intervals[next - 1][1]) return false;
  }
  return true;
};
