// Of the intervals that still fit, the one that ends first leaves the most room
// for the rest. So it is always kept.
class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(pair -> pair[1]));
        int removed = 0, freeFrom = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
            if (interval[0] >= freeFrom) freeFrom = interval[1];
            else removed++;
        }
        return removed;
    }
}
