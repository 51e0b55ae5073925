// The intervals that stay form a chain. Find the longest that ends with each.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        vector<pair<int, int>> chains;  // where each ends, and its length
        int longest = 0;
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            int fitting = 0;
            for (auto [last, length] : chains) {
                if (last <= start) fitting = max(fitting, length);
            }
            chains.emplace_back(end, fitting + 1);
            longest = max(longest, fitting + 1);
        }
        return intervals.size() - longest;
    }
};
