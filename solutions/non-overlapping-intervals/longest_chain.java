// The intervals that stay form a chain. Find the longest that ends with each.
class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        int[] chains = new int[intervals.length]; // the length of each
        int longest = 0;
        for (int at = 0; at < intervals.length; at++) {
            int fitting = 0;
            for (int before = 0; before < at; before++) {
                if (intervals[before][1] <= intervals[at][0]) {
                    fitting = Math.max(fitting, chains[before]);
                }
            }
            chains[at] = fitting + 1;
            longest = Math.max(longest, chains[at]);
        }
        return intervals.length - longest;
    }
}
