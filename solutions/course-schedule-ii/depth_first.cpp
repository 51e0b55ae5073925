// A course is added once all that it needs has been added. Meeting one that is
// still on the path closes a cycle.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        needs.resize(numCourses);
        for (const auto& pair : prerequisites) needs[pair[0]].push_back(pair[1]);

        states.assign(numCourses, State::New);
        for (int course = 0; course < numCourses; ++course) {
            if (!take(course)) return {};
        }
        return order;
    }

private:
    enum class State { New, OnPath, Taken };

    vector<vector<int>> needs;
    vector<State> states;
    vector<int> order;

    bool take(int course) {
        if (states[course] != State::New) return states[course] == State::Taken;
        states[course] = State::OnPath;
        for (int earlier : needs[course]) {
            if (!take(earlier)) return false;
        }
        states[course] = State::Taken;
        order.push_back(course);
        return true;
    }
};
