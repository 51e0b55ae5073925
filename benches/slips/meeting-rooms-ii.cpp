class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int> ends;
        for (const auto& meeting : intervals) {
            if (!ends.empty() && ends.top() <= meeting[0]) {
                ends.pop();
            }
            ends.push(meeting[1]);
        }
        return ends.size();
    }
};
