// Sort all the numbers together, and read the middle. With an odd count, the
// two middle places are the same one.
class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        vector<int> merged = nums1;
        merged.insert(merged.end(), nums2.begin(), nums2.end());
        sort(merged.begin(), merged.end());
        size_t total = merged.size();
        return (merged[(total - 1) / 2] + merged[total / 2]) / 2.0;
    }
};
