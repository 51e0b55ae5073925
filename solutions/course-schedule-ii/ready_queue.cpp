// A course is ready once all that it needs is taken. Those on a cycle wait
// for each other, and so never get into the order.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> opens(numCourses);
        vector<int> waitsFor(numCourses);
        for (const auto& pair : prerequisites) {
            opens[pair[1]].push_back(pair[0]);
            ++waitsFor[pair[0]];
        }

        // The order serves as the queue: those from `next` onwards are ready.
        vector<int> order;
        for (int course = 0; course < numCourses; ++course) {
            if (waitsFor[course] == 0) order.push_back(course);
        }
        for (size_t next = 0; next < order.size(); ++next) {
            for (int course : opens[order[next]]) {
                if (--waitsFor[course] == 0) order.push_back(course);
            }
        }
        if (order.size() < opens.size()) order.clear();
        return order;
    }
};
