// A number is of no more use once one as large comes after it. The rest fall
// from front to back, so the front is the largest of the window.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        Deque<Integer> indices = new ArrayDeque<>();
        int[] largest = new int[nums.length - k + 1];
        for (int right = 0; right < nums.length; right++) {
            int left = right - k + 1, number = nums[right];
            while (!indices.isEmpty() && nums[indices.getLast()] <= number) {
                indices.removeLast();
            }
            indices.addLast(right);
            if (indices.getFirst() < left) indices.removeFirst();
            if (left >= 0) largest[left] = nums[indices.getFirst()];
        }
        return largest;
    }
}
