// Pick numbers in rising order, so that each combination is built only once.
// A number stays on offer after it is picked, since it may repeat.
class Solution {
    private final List<Integer> picks = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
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
            picks.add(values[i]);
            pick(values, i, left - values[i]);
            picks.remove(picks.size() - 1);
        }
    }
}
