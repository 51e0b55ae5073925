// Run the ready letter that has most tasks left. It then waits in a queue,
// which letters leave in the order that they joined.
class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (char task : tasks) ++counts[task - 'A'];
        priority_queue<int> ready;
        for (int count : counts) {
            if (count > 0) ready.push(count);
        }
        queue<pair<int, int>> waiting;  // end of the wait, tasks left
        int steps = 0;
        while (!ready.empty() || !waiting.empty()) {
            if (ready.empty()) steps = waiting.front().first;
            if (!waiting.empty() && waiting.front().first == steps) {
                ready.push(waiting.front().second);
                waiting.pop();
            }
            int left = ready.top() - 1;
            ready.pop();
            ++steps;
            if (left > 0) waiting.emplace(steps + n, left);
        }
        return steps;
    }
};
