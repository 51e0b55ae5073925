// Add each value to every later one. This makes no use of the order.
class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int length = numbers.size();
        for (int first = 0; first < length; ++first) {
            for (int second = first + 1; second < length; ++second) {
                if (numbers[first] + numbers[second] == target) return {first + 1, second + 1};
            }
        }
        return {};
    }
};
