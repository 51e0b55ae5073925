// In a sorted array, the median is in the middle. For an odd count, the two
// middle indices are the same.
class MedianFinder {
    vector<int> numbers;

public:
    void addNum(int num) { numbers.insert(upper_bound(numbers.begin(), numbers.end(), num), num); }

    double findMedian() {
        size_t count = numbers.size();
        return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2.0;
    }
};
