// Arrivals leave the heap in order of time. So a node's first is its earliest,
// and the last node to have a first one gives the answer.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) {
            links[link[0]].emplace_back(link[1], link[2]);
        }

        using Arrival = pair<int, int>;  // the time, and the node
        priority_queue<Arrival, vector<Arrival>, greater<>> arrivals;
        arrivals.emplace(0, k);
        vector<bool> hasHeard(n + 1);
        int waiting = n;
        while (!arrivals.empty()) {
            auto [time, node] = arrivals.top();
            arrivals.pop();
            if (hasHeard[node]) continue;
            hasHeard[node] = true;
            if (--waiting == 0) return time;
            for (auto [target, delay] : links[node]) {
                arrivals.emplace(time + delay, target);
            }
        }
        return -1;
    }
};
