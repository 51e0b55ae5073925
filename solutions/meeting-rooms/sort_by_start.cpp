// In order of start, any clash shows between two neighbours.
class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (size_t next = 1; next < intervals.size(); ++next) {
            if (intervals[next][0] < intervals[next - 1][1]) return false;
        }
        return true;
    }
};
