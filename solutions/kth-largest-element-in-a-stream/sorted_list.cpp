// In a sorted array, the kth largest is k places from the end.
class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k(k), numbers(nums) {
        sort(numbers.begin(), numbers.end());
    }

    int add(int val) {
        numbers.insert(upper_bound(numbers.begin(), numbers.end(), val), val);
        return numbers[numbers.size() - k];
    }

private:
    int k;
    vector<int> numbers;
};
