// Each end frees a room for one later start, and it does not matter whose end
// it is. A start that finds no such end opens a room.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        int[] starts = new int[intervals.length];
        int[] ends = new int[intervals.length];
        for (int at = 0; at < intervals.length; at++) {
            starts[at] = intervals[at][0];
            ends[at] = intervals[at][1];
        }
        Arrays.sort(starts);
        Arrays.sort(ends);

        int rooms = 0, nextEnd = 0;
        for (int start : starts) {
            if (ends[nextEnd] <= start) nextEnd++;
            else rooms++;
        }
        return rooms;
    }
}
