// Counts up from 0 until a number is not in the set.
class Solution {
public:
    int missingNumber(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int missing = 0;
        while (present.count(missing)) ++missing;
        return missing;
    }
};
