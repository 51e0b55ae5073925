// Each `erase` of a merged interval moves all those after it.
class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (size_t at = 1; at < intervals.size();) {
            if (intervals[at][0] <= intervals[at - 1][1]) {
                intervals[at - 1][1] = max(intervals[at - 1][1], intervals[at][1]);
                intervals.erase(intervals.begin() + at);
            } else {
                at++;
            }
        }
        return intervals;
    }
};
