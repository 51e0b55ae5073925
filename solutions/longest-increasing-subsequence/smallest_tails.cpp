// For each length, keep the smallest number that ends a rising subsequence.
// These tails are sorted, so a binary search finds the one that a new number
// lowers. A number above them all makes a longer subsequence.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> tails;
        for (int num : nums) {
            auto place = lower_bound(tails.begin(), tails.end(), num);
            if (place == tails.end()) {
                tails.push_back(num);
            } else {
                *place = num;
            }
        }
        return tails.size();
    }
};
