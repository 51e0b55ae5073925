// In order of start, each meeting takes the room that comes free first, or a
// new one if even that is still busy.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int, vector<int>, greater<>> freeFrom;  // one time for each room
        for (const auto& meeting : intervals) {
            int start = meeting[0], end = meeting[1];
            if (!freeFrom.empty() && freeFrom.top() <= start) freeFrom.pop();
            freeFrom.push(end);
        }
        return freeFrom.size();
    }
};
