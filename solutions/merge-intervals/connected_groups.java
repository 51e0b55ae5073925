// Intervals that are linked by a chain of overlaps become one. Gather each such
// group by a search.
class Solution {
    public int[][] merge(int[][] intervals) {
        List<int[]> remaining = new ArrayList<>(Arrays.asList(intervals));
        List<int[]> merged = new ArrayList<>();
        while (!remaining.isEmpty()) {
            List<int[]> group = new ArrayList<>();
            group.add(remaining.remove(remaining.size() - 1));
            int start = Integer.MAX_VALUE, end = Integer.MIN_VALUE;
            for (int i = 0; i < group.size(); i++) { // the list grows as it is read
                int[] member = group.get(i);
                start = Math.min(start, member[0]);
                end = Math.max(end, member[1]);
                List<int[]> apart = new ArrayList<>();
                for (int[] other : remaining) {
                    if (overlap(member, other)) group.add(other);
                    else apart.add(other);
                }
                remaining = apart;
            }
            merged.add(new int[] {start, end});
        }
        return merged.toArray(new int[0][]);
    }

    private boolean overlap(int[] first, int[] second) {
        return Math.max(first[0], second[0]) <= Math.min(first[1], second[1]);
    }
}
