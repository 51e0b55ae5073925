// Counts up from 0, and searches the list afresh for each number.
class Solution {
    public int missingNumber(int[] nums) {
        int missing = 0;
        while (contains(nums, missing)) missing++;
        return missing;
    }

    private static boolean contains(int[] nums, int value) {
        for (int num : nums) {
            if (num == value) return true;
        }
        return false;
    }
}
