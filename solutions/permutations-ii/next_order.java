// From the sorted order, step to the next larger one until there is none. Every
// step goes strictly up and skips nothing, so each order comes exactly once.
class Solution {
    public List<List<Integer>> permuteUnique(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        do {
            List<Integer> order = new ArrayList<>(nums.length);
            for (int num : nums) order.add(num);
            found.add(order);
        } while (advance(nums));
        return found;
    }

    private boolean advance(int[] nums) {
        // After the last rise the list only falls, so that tail is as large as it gets.
        int at = nums.length - 2;
        while (at >= 0 && nums[at] >= nums[at + 1]) at--;
        if (at < 0) return false;
        int larger = nums.length - 1;
        while (nums[larger] <= nums[at]) larger--;
        swap(nums, at, larger);
        for (int low = at + 1, high = nums.length - 1; low < high; low++, high--) {
            swap(nums, low, high);
        }
        return true;
    }

    private void swap(int[] nums, int i, int j) {
        int held = nums[i];
        nums[i] = nums[j];
        nums[j] = held;
    }
}
