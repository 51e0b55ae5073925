// The list's sum falls short of 0 + 1 + ... + n by the missing number.
class Solution {
    public int missingNumber(int[] nums) {
        int n = nums.length;
        return n * (n + 1) / 2 - Arrays.stream(nums).sum();
    }
}
