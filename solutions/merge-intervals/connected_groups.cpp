// Intervals that are linked by a chain of overlaps become one. Gather each such
// group by a search.
class Solution {
    struct Interval {
        int start, end;
    };

    static bool overlap(Interval first, Interval second) {
        return max(first.start, second.start) <= min(first.end, second.end);
    }

public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        vector<Interval> remaining;
        for (const auto& interval : intervals) remaining.push_back({interval[0], interval[1]});
        vector<vector<int>> merged;
        while (!remaining.empty()) {
            vector<Interval> group = {remaining.back()};
            remaining.pop_back();
            int start = INT_MAX, end = INT_MIN;
            for (size_t i = 0; i < group.size(); ++i) {  // the list grows as it is read
                Interval member = group[i];
                start = min(start, member.start);
                end = max(end, member.end);
                vector<Interval> apart;
                for (Interval other : remaining) {
                    if (overlap(member, other)) group.push_back(other);
                    else apart.push_back(other);
                }
                remaining = std::move(apart);
            }
            merged.push_back({start, end});
        }
        return merged;
    }
};
