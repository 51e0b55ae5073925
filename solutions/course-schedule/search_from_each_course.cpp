// A course can never be started if it needs itself, directly or through others.
// Ask that of each course, with a search of its own.
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needs(numCourses);
        for (const auto& pair : prerequisites) needs[pair[0]].push_back(pair[1]);

        for (int course = 0; course < numCourses; ++course) {
            if (needsItself(course, needs)) return false;
        }
        return true;
    }

private:
    bool needsItself(int course, const vector<vector<int>>& needs) {
        vector<bool> seen(needs.size());
        vector<int> pending{course};
        while (!pending.empty()) {
            int later = pending.back();
            pending.pop_back();
            for (int earlier : needs[later]) {
                if (!seen[earlier]) {
                    seen[earlier] = true;
                    pending.push_back(earlier);
                }
            }
        }
        return seen[course];
    }
};
