// In order of start, each meeting searches for the room that comes free first,
// and takes a new one if even that is still busy.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        vector<int> freeFrom;  // one time for each room
        for (const auto& meeting : intervals) {
            int start = meeting[0], end = meeting[1];
            auto earliest = min_element(freeFrom.begin(), freeFrom.end());
            if (earliest != freeFrom.end() && *earliest <= start) freeFrom.erase(earliest);
            freeFrom.push_back(end);
        }
        return freeFrom.size();
    }
};
