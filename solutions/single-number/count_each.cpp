// Reads the whole list for each number, until one has no second copy.
class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int at = 0;
        while (count(nums.begin(), nums.end(), nums[at]) > 1) ++at;
        return nums[at];
    }
};
