// Some intervals end before the new one, some meet it, and the rest start after
// it. The middle run is absorbed, and the other two are copied.
class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals,
                               vector<int>& newInterval) {
        int start = newInterval[0], end = newInterval[1];
        vector<vector<int>> merged;
        size_t at = 0;
        for (; at < intervals.size() && intervals[at][1] < start; ++at) {
            merged.push_back(intervals[at]);
        }
        for (; at < intervals.size() && intervals[at][0] <= end; ++at) {
            start = min(start, intervals[at][0]);
            end = max(end, intervals[at][1]);
        }
        merged.push_back({start, end});
        merged.insert(merged.end(), intervals.begin() + at, intervals.end());
        return merged;
    }
};
