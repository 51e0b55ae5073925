// Compare each number with every later one, until two are equal.
class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        for (size_t first = 0; first < nums.size(); ++first) {
            for (size_t second = first + 1; second < nums.size(); ++second) {
                if (nums[first] == nums[second]) return nums[first];
            }
        }
        return -1;
    }
};
