// In order of start, an interval can only meet the latest one of the answer.
class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        List<int[]> all = new ArrayList<>(Arrays.asList(intervals));
        all.add(newInterval);
        all.sort(Comparator.comparingInt(interval -> interval[0]));
        List<int[]> merged = new ArrayList<>();
        for (int[] interval : all) {
            int[] latest = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (latest != null && interval[0] <= latest[1]) {
                latest[1] = Math.max(latest[1], interval[1]);
            } else {
                merged.add(interval.clone());
            }
        }
        return merged.toArray(new int[0][]);
    }
}
