// The indices and the length make up all of 0 to n. XOR them with the values,
// and every number comes twice and cancels, but for the missing one.
class Solution {
    public int missingNumber(int[] nums) {
        int missing = nums.length;
        for (int index = 0; index < nums.length; index++) {
            missing ^= index ^ nums[index];
        }
        return missing;
    }
}
