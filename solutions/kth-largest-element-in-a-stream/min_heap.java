// Only the k largest numbers matter. The smallest of them is the answer, and
// is also the next to be dropped.
class KthLargest {
    private final int k;
    private final Queue<Integer> largest = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int num : nums) add(num);
    }

    public int add(int val) {
        largest.add(val);
        if (largest.size() > k) largest.remove();
        return largest.peek();
    }
}
