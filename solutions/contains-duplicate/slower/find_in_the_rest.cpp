// `find` reads all the later values, for each value.
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        for (auto at = nums.begin(); at != nums.end(); ++at) {
            if (find(at + 1, nums.end(), *at) != nums.end()) return true;
        }
        return false;
    }
};
