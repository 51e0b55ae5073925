// Cut both arrays so that half of all the numbers lie before the cuts, and
// none of those is above one that lies after. The median is at the cuts.
class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        if (nums1.size() > nums2.size()) {
            return findMedianSortedArrays(nums2, nums1);
        }
        size_t total = nums1.size() + nums2.size();
        size_t low = 0, high = nums1.size();
        while (true) {
            size_t cut = low + (high - low) / 2;
            auto [left1, right1] = around(nums1, cut);
            auto [left2, right2] = around(nums2, (total + 1) / 2 - cut);
            if (left1 > right2) {
                high = cut - 1;
            } else if (left2 > right1) {
                low = cut + 1;
            } else {
                double left = max(left1, left2), right = min(right1, right2);
                return total % 2 == 1 ? left : (left + right) / 2;
            }
        }
    }

private:
    static pair<int, int> around(const vector<int>& nums, size_t cut) {
        return {cut > 0 ? nums[cut - 1] : INT_MIN,
                cut < nums.size() ? nums[cut] : INT_MAX};
    }
};
