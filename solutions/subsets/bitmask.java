// Bit i of a mask says whether to keep nums[i]. Counting from 0 to 2^n - 1
// meets every mask once, and so every subset.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        for (int mask = 0; mask < (1 << nums.length); mask++) {
            List<Integer> subset = new ArrayList<>();
            for (int i = 0; i < nums.length; i++) {
                if (((mask >> i) & 1) == 1) subset.add(nums[i]);
            }
            found.add(subset);
        }
        return found;
    }
}
