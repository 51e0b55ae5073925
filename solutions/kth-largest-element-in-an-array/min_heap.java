// The heap holds the k largest numbers so far, with the smallest on top.
class Solution {
    public int findKthLargest(int[] nums, int k) {
        Queue<Integer> largest = new PriorityQueue<>();
        for (int num : nums) {
            largest.add(num);
            if (largest.size() > k) largest.remove();
        }
        return largest.peek();
    }
}
