// For each query, look at every interval.
class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        int[] sizes = new int[queries.length];
        for (int at = 0; at < queries.length; at++) sizes[at] = smallest(queries[at], intervals);
        return sizes;
    }

    private static int smallest(int query, int[][] intervals) {
        int best = -1;
        for (int[] interval : intervals) {
            int left = interval[0], right = interval[1];
            if (query < left || query > right) continue;
            int size = right - left + 1;
            if (best == -1 || size < best) best = size;
        }
        return best;
    }
}
