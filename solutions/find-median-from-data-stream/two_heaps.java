// No number in `lower` is larger than any in `upper`, and `lower` is as long
// or one longer. So the median is at their tops.
class MedianFinder {
    private final Queue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
    private final Queue<Integer> upper = new PriorityQueue<>();

    public void addNum(int num) {
        lower.add(num);
        upper.add(lower.remove());
        if (upper.size() > lower.size()) lower.add(upper.remove());
    }

    public double findMedian() {
        if (lower.size() > upper.size()) return lower.peek();
        return (lower.peek() + upper.peek()) / 2.0;
    }
}
