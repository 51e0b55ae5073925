// Split the range into numbers larger than a random pivot, equal to it, and
// smaller. Go on only in the part that holds index k - 1. The equal ones are
// those from `first` to `last`.
class Solution {
    public int findKthLargest(int[] nums, int k) {
        Random random = new Random();
        int low = 0, high = nums.length - 1;
        while (true) {
            int pivot = nums[low + random.nextInt(high - low + 1)];
            int first = low, at = low, last = high;
            while (at <= last) {
                if (nums[at] > pivot) swap(nums, at++, first++);
                else if (nums[at] < pivot) swap(nums, at, last--);
                else at++;
            }

            if (k - 1 < first) high = first - 1;
            else if (k - 1 > last) low = last + 1;
            else return pivot;
        }
    }

    private static void swap(int[] nums, int one, int other) {
        int kept = nums[one];
        nums[one] = nums[other];
        nums[other] = kept;
    }
}
