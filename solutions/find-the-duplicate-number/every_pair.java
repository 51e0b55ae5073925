// Compare each number with every later one, until two are equal.
class Solution {
    public int findDuplicate(int[] nums) {
        for (int first = 0; first < nums.length; first++) {
            for (int second = first + 1; second < nums.length; second++) {
                if (nums[first] == nums[second]) return nums[first];
            }
        }
        return -1;
    }
}
