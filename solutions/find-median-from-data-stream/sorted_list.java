// In a sorted array, the median is in the middle. For an odd count, the two
// middle indices are the same.
class MedianFinder {
    private final List<Integer> numbers = new ArrayList<>();

    public void addNum(int num) {
        int found = Collections.binarySearch(numbers, num);
        // For a number that is absent, the search gives -(its place) - 1.
        numbers.add(found >= 0 ? found : -found - 1, num);
    }

    public double findMedian() {
        int count = numbers.size();
        return (numbers.get((count - 1) / 2) + numbers.get(count / 2)) / 2.0;
    }
}
