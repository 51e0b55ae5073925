// Two combinations differ only in how many copies of each value they take.
// Decide that once for each value, and none can be built twice.
class Solution {
    private final List<int[]> stock = new ArrayList<>();  // value, count
    private final List<Integer> picks = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int value : candidates) counts.merge(value, 1, Integer::sum);
        counts.forEach((value, count) -> stock.add(new int[] {value, count}));
        take(0, target);
        return found;
    }

    private void take(int at, int left) {
        if (left == 0) {
            found.add(new ArrayList<>(picks));
            return;
        }
        if (at == stock.size()) return;
        int value = stock.get(at)[0], count = stock.get(at)[1];
        if (value > left) return;  // the rest are bigger still
        take(at + 1, left);
        int before = picks.size();
        for (int copies = 1; copies <= Math.min(count, left / value); copies++) {
            picks.add(value);
            take(at + 1, left - copies * value);
        }
        picks.subList(before, picks.size()).clear();
    }
}
