// The drop is in one half at most, so the other is in order. The ends of that
// half show whether the target can be in it.
class Solution {
    public int search(int[] nums, int target) {
        int low = 0, high = nums.length - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            boolean isLeftInOrder = nums[low] <= nums[middle];
            boolean goLeft = isLeftInOrder
                ? nums[low] <= target && target < nums[middle]
                : !(nums[middle] < target && target <= nums[high]);
            if (goLeft) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
}
