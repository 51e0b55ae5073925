// Only a cycle makes it impossible. A search has found one when it comes back
// to a course that is still on its path.
class Solution {
    enum class State { New, OnPath, Cleared };

public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needs(numCourses);
        for (const auto& pair : prerequisites) {
            needs[pair[0]].push_back(pair[1]);
        }
        vector<State> states(numCourses, State::New);
        for (int course = 0; course < numCourses; ++course) {
            if (!canTake(course, needs, states)) return false;
        }
        return true;
    }

private:
    bool canTake(int course, const vector<vector<int>>& needs,
                 vector<State>& states) {
        if (states[course] == State::OnPath) return false;
        if (states[course] == State::Cleared) return true;
        states[course] = State::OnPath;
        for (int earlier : needs[course]) {
            if (!canTake(earlier, needs, states)) return false;
        }
        states[course] = State::Cleared;
        return true;
    }
};
