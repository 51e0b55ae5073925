// Two meetings clash if the later start is before the earlier end. Test each
// pair.
class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        for (size_t at = 0; at < intervals.size(); ++at) {
            for (size_t other = 0; other < at; ++other) {
                if (clash(intervals[at], intervals[other])) return false;
            }
        }
        return true;
    }

private:
    static bool clash(const vector<int>& first, const vector<int>& second) {
        return max(first[0], second[0]) < min(first[1], second[1]);
    }
};
