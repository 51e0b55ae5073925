// Every mask picks a subset. With the numbers sorted, equal subsets are equal
// lists, so a set keeps one of each.
class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        Set<List<Integer>> found = new HashSet<>();
        for (int mask = 0; mask < 1 << nums.length; mask++) {
            List<Integer> subset = new ArrayList<>();
            for (int i = 0; i < nums.length; i++) {
                if ((mask >> i & 1) == 1) subset.add(nums[i]);
            }
            found.add(subset);
        }
        return new ArrayList<>(found);
    }
}
