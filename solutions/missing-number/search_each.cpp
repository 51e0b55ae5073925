// Counts up from 0, and searches the list afresh for each number.
class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int missing = 0;
        while (find(nums.begin(), nums.end(), missing) != nums.end()) ++missing;
        return missing;
    }
};
