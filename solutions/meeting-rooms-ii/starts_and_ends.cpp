// Each end frees a room for one later start, and it does not matter whose end
// it is. A start that finds no such end opens a room.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<int> starts, ends;
        for (const auto& meeting : intervals) {
            starts.push_back(meeting[0]);
            ends.push_back(meeting[1]);
        }
        sort(starts.begin(), starts.end());
        sort(ends.begin(), ends.end());

        int rooms = 0, nextEnd = 0;
        for (int start : starts) {
            if (ends[nextEnd] <= start) ++nextEnd;
            else ++rooms;
        }
        return rooms;
    }
};
