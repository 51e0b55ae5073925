// In a sorted array, the kth largest is k places from the end.
class KthLargest {
    private final int k;
    private final List<Integer> numbers = new ArrayList<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int num : nums) numbers.add(num);
        Collections.sort(numbers);
    }

    public int add(int val) {
        int at = Collections.binarySearch(numbers, val);
        // For a number that is absent, the search returns -(its place) - 1.
        numbers.add(at >= 0 ? at : -at - 1, val);
        return numbers.get(numbers.size() - k);
    }
}
