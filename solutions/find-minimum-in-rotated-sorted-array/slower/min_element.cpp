// `min_element` reads every number.
class Solution {
public:
    int findMin(vector<int>& nums) { return *min_element(nums.begin(), nums.end()); }
};
