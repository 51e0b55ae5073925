// Choose a value for each place, not a position in nums. Equal numbers are
// then a single choice, and no permutation is built twice.
class Solution {
    // The unused copies of each value.
    private final Map<Integer, Integer> left = new HashMap<>();
    private final List<Integer> order = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> permuteUnique(int[] nums) {
        for (int num : nums) left.merge(num, 1, Integer::sum);
        arrange(nums.length);
        return found;
    }

    private void arrange(int n) {
        if (order.size() == n) {
            found.add(new ArrayList<>(order));
            return;
        }
        for (Map.Entry<Integer, Integer> entry : left.entrySet()) {
            int copies = entry.getValue();
            if (copies == 0) continue;
            entry.setValue(copies - 1);
            order.add(entry.getKey());
            arrange(n);
            order.remove(order.size() - 1);
            entry.setValue(copies);
        }
    }
}
