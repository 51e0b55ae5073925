// A heap gives the largest. A number that has left the window does no harm
// until it is on top, so it is removed only then.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        // Indices, with that of the largest number on top.
        Queue<Integer> heap = new PriorityQueue<>((a, b) -> Integer.compare(nums[b], nums[a]));
        int[] largest = new int[nums.length - k + 1];
        for (int right = 0; right < nums.length; right++) {
            heap.add(right);
            while (heap.peek() <= right - k) heap.remove();
            if (right >= k - 1) largest[right - k + 1] = nums[heap.peek()];
        }
        return largest;
    }
}
