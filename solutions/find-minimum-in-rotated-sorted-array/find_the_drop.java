// The only number that is below the one before it is the smallest.
class Solution {
    public int findMin(int[] nums) {
        for (int index = 1; index < nums.length; index++) {
            if (nums[index] < nums[index - 1]) return nums[index];
        }
        return nums[0];
    }
}
