// Grow one list, only ever with a number from further right. Each stage of
// that list is a subset, and there is just one way to reach it.
class Solution {
    private final List<Integer> chosen = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> subsets(int[] nums) {
        grow(nums, 0);
        return found;
    }

    private void grow(int[] nums, int start) {
        found.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            chosen.add(nums[i]);
            grow(nums, i + 1);
            chosen.remove(chosen.size() - 1);
        }
    }
}
