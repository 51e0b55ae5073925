// The list is sorted, so a value's partner can be found by halving. Searching
// only after the value keeps it from finding itself.
class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int length = numbers.size();
        for (int first = 0; first < length; ++first) {
            int partner = target - numbers[first];
            auto place = lower_bound(numbers.begin() + first + 1, numbers.end(), partner);
            int second = place - numbers.begin();
            if (second < length && numbers[second] == partner) return {first + 1, second + 1};
        }
        return {};
    }
};
