// `remove` searches the whole heap for the number that leaves.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        PriorityQueue<Integer> window = new PriorityQueue<>(Collections.reverseOrder());
        int[] largest = new int[nums.length - k + 1];
        for (int at = 0; at < nums.length; at++) {
            window.add(nums[at]);
            if (at >= k) window.remove(nums[at - k]);
            if (at >= k - 1) largest[at - k + 1] = window.peek();
        }
        return largest;
    }
}
