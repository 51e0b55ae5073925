// Some intervals end before the new one, some meet it, and the rest start after
// it. The middle run is absorbed, and the other two are copied.
class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int start = newInterval[0], end = newInterval[1];
        List<int[]> merged = new ArrayList<>();
        int at = 0;
        for (; at < intervals.length && intervals[at][1] < start; at++) {
            merged.add(intervals[at]);
        }
        for (; at < intervals.length && intervals[at][0] <= end; at++) {
            start = Math.min(start, intervals[at][0]);
            end = Math.max(end, intervals[at][1]);
        }
        merged.add(new int[] {start, end});
        for (; at < intervals.length; at++) merged.add(intervals[at]);
        return merged.toArray(new int[0][]);
    }
}
