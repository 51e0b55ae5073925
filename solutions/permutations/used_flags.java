// Fill the places from the left, trying each number that is not yet in use.
// Its flag is cleared on the way back, which frees it for a later place.
class Solution {
    private final List<Integer> order = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> permute(int[] nums) {
        arrange(nums, new boolean[nums.length]);
        return found;
    }

    private void arrange(int[] nums, boolean[] used) {
        if (order.size() == nums.length) {
            found.add(new ArrayList<>(order));
            return;
        }
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            order.add(nums[i]);
            arrange(nums, used);
            order.remove(order.size() - 1);
            used[i] = false;
        }
    }
}
