// In order of start, any clash shows between two neighbours.
class Solution {
    public boolean canAttendMeetings(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        for (int next = 1; next < intervals.length; next++) {
            if (intervals[next][0] < intervals[next - 1][1]) return false;
        }
        return true;
    }
}
