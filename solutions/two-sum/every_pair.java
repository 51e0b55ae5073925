// Try each element with all that come after it.
class Solution {
    public int[] twoSum(int[] nums, int target) {
        for (int first = 0; first < nums.length; first++) {
            int partner = target - nums[first];
            for (int second = first + 1; second < nums.length; second++) {
                if (nums[second] == partner) return new int[] {first, second};
            }
        }
        return new int[0];
    }
}
