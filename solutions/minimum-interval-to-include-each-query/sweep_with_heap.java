// Take the queries in rising order. A heap holds the intervals that have begun,
// smallest on top, and one that has ended is dropped when it comes to the top.
class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(pair -> pair[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, at -> at);
        Arrays.sort(order, Comparator.comparingInt(at -> queries[at]));

        PriorityQueue<int[]> begun =
                new PriorityQueue<>(Comparator.comparingInt(Solution::size));
        int[] sizes = new int[queries.length];
        int next = 0;
        for (int at : order) {
            int query = queries[at];
            while (next < intervals.length && intervals[next][0] <= query) {
                begun.add(intervals[next++]);
            }
            while (!begun.isEmpty() && begun.peek()[1] < query) begun.poll();
            sizes[at] = begun.isEmpty() ? -1 : size(begun.peek());
        }
        return sizes;
    }

    private static int size(int[] interval) {
        return interval[1] - interval[0] + 1;
    }
}
