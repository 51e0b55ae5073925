// Two meetings clash if the later start is before the earlier end. Test each
// pair.
class Solution {
    public boolean canAttendMeetings(int[][] intervals) {
        for (int at = 0; at < intervals.length; at++) {
            for (int other = 0; other < at; other++) {
                if (clash(intervals[at], intervals[other])) return false;
            }
        }
        return true;
    }

    private static boolean clash(int[] first, int[] second) {
        return Math.max(first[0], second[0]) < Math.min(first[1], second[1]);
    }
}
