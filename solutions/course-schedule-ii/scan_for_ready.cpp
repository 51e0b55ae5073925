// Take any course whose prerequisites have all been taken, and look again from
// the start. If there is none, those that are left are held up by a cycle.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needs(numCourses);
        for (const auto& pair : prerequisites) needs[pair[0]].push_back(pair[1]);

        vector<bool> taken(numCourses);
        vector<int> order;
        while (order.size() < needs.size()) {
            int course = firstReady(needs, taken);
            if (course == -1) return {};
            taken[course] = true;
            order.push_back(course);
        }
        return order;
    }

private:
    int firstReady(const vector<vector<int>>& needs, const vector<bool>& taken) {
        auto isTaken = [&](int course) { return taken[course]; };
        for (size_t course = 0; course < needs.size(); ++course) {
            if (taken[course]) continue;
            if (all_of(needs[course].begin(), needs[course].end(), isTaken)) return course;
        }
        return -1;
    }
};
