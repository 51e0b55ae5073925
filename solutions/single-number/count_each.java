// Reads the whole list for each number, until one has no second copy.
class Solution {
    public int singleNumber(int[] nums) {
        int at = 0;
        while (count(nums, nums[at]) > 1) at++;
        return nums[at];
    }

    private static int count(int[] nums, int value) {
        int copies = 0;
        for (int num : nums) {
            if (num == value) copies++;
        }
        return copies;
    }
}
