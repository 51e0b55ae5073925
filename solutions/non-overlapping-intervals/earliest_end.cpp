// Of the intervals that still fit, the one that ends first leaves the most room
// for the rest. So it is always kept.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int removed = 0, freeFrom = INT_MIN;
        for (const auto& interval : intervals) {
            if (interval[0] >= freeFrom) freeFrom = interval[1];
            else ++removed;
        }
        return removed;
    }
};
