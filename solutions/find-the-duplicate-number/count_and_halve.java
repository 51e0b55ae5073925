// If more than `middle` numbers are at most `middle`, two of them are equal.
// If not, the repeated value is larger.
class Solution {
    public int findDuplicate(int[] nums) {
        int low = 1, high = nums.length - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            int count = 0;
            for (int number : nums) {
                if (number <= middle) count++;
            }
            if (count > middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
