// Each end frees a room for one later start, and it does not matter whose end
// it is. A start that finds no such end opens a room.

/**
 * @param {number[][]} intervals
 * @return {number}
 */
var minMeetingRooms = function (intervals) {
  const starts = intervals.map(([start]) => start).sort((a, b) => a - b);
  const ends = intervals.map(([, end]) => end).sort((a, b) => a - b);
  let rooms = 0;
  let nextEnd = 0;
  for (const start of starts) {
    if (ends[nextEnd] <= start) nextEnd++;
    else rooms++;
  }
  return rooms;
};
