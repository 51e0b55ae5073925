// The only number that is below the one before it is the smallest.
class Solution {
public:
    int findMin(vector<int>& nums) {
        for (size_t index = 1; index < nums.size(); ++index) {
            if (nums[index] < nums[index - 1]) return nums[index];
        }
        return nums[0];
    }
};
