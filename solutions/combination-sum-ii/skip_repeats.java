// Sorting puts equal values together. Only the first of them is tried for any
// one place in the combination, since the others would repeat its results.
class Solution {
    private final List<Integer> picks = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        pick(candidates, 0, target);
        return found;
    }

    private void pick(int[] values, int start, int left) {
        if (left == 0) {
            found.add(new ArrayList<>(picks));
            return;
        }
        for (int i = start; i < values.length; i++) {
            if (values[i] > left) break; // the rest are bigger still
            if (i > start && values[i] == values[i - 1]) continue;
            picks.add(values[i]);
            pick(values, i + 1, left - values[i]);
            picks.remove(picks.size() - 1);
        }
    }
}
