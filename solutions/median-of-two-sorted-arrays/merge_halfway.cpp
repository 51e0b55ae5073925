// Take the numbers in rising order, as a merge would, and stop at the middle.
// Only the last two that were taken matter.
class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        size_t total = nums1.size() + nums2.size();
        size_t taken1 = 0, taken2 = 0;
        int previous = 0, latest = 0;
        for (size_t step = 0; step <= total / 2; ++step) {
            int front1 = taken1 < nums1.size() ? nums1[taken1] : INT_MAX;
            int front2 = taken2 < nums2.size() ? nums2[taken2] : INT_MAX;
            previous = latest;
            latest = min(front1, front2);
            if (front1 <= front2) {
                ++taken1;
            } else {
                ++taken2;
            }
        }
        return total % 2 == 1 ? latest : (previous + latest) / 2.0;
    }
};
