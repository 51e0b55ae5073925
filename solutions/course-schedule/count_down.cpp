// Keep taking a course that waits for nothing. Those on a cycle never stop
// waiting.
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> opens(numCourses);
        vector<int> waitsFor(numCourses);
        for (const auto& pair : prerequisites) {
            opens[pair[1]].push_back(pair[0]);
            ++waitsFor[pair[0]];
        }

        vector<int> ready;
        for (int course = 0; course < numCourses; ++course) {
            if (waitsFor[course] == 0) ready.push_back(course);
        }
        while (!ready.empty()) {
            int taken = ready.back();
            ready.pop_back();
            for (int course : opens[taken]) {
                if (--waitsFor[course] == 0) ready.push_back(course);
            }
        }
        return all_of(waitsFor.begin(), waitsFor.end(), [](int count) { return count == 0; });
    }
};
