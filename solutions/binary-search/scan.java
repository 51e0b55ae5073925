// Look at each number in turn. This makes no use of their order.
class Solution {
    public int search(int[] nums, int target) {
        for (int index = 0; index < nums.length; index++) {
            if (nums[index] == target) return index;
        }
        return -1;
    }
}
