// In order of start, an interval can only meet the latest merged one. It either
// extends that, or begins the next.
class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(pair -> pair[0]));
        List<int[]> merged = new ArrayList<>();
        int[] latest = null;
        for (int[] interval : intervals) {
            if (latest != null && interval[0] <= latest[1]) {
                latest[1] = Math.max(latest[1], interval[1]);
            } else {
                latest = interval.clone();
                merged.add(latest);
            }
        }
        return merged.toArray(new int[0][]);
    }
}
