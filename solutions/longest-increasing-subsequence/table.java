// A subsequence that ends at a number extends one that ends at an earlier,
// smaller number. Try them all.
class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] endingAt = new int[nums.length];
        Arrays.fill(endingAt, 1);
        for (int last = 0; last < nums.length; last++) {
            for (int before = 0; before < last; before++) {
                if (nums[before] < nums[last]) {
                    endingAt[last] = Math.max(endingAt[last], endingAt[before] + 1);
                }
            }
        }
        return Arrays.stream(endingAt).max().getAsInt();
    }
}
