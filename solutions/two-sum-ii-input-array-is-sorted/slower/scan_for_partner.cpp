// The inner loop walks to each value's partner, where it could halve the range.
class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int count = numbers.size();
        for (int low = 0; low < count; low++) {
            for (int high = low + 1; high < count; high++) {
                int sum = numbers[low] + numbers[high];
                if (sum == target) return {low + 1, high + 1};
                if (sum > target) break;
            }
        }
        return {};
    }
};
