// Two equal numbers tried in the same place lead to the same subsets. Sort,
// so that they are neighbours, and try only the first.
class Solution {
    private final List<Integer> chosen = new ArrayList<>();
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        grow(nums, 0);
        return found;
    }

    private void grow(int[] nums, int start) {
        found.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            chosen.add(nums[i]);
            grow(nums, i + 1);
            chosen.remove(chosen.size() - 1);
        }
    }
}
