class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> adj(n + 1);
        for (auto& t : times) adj[t[0]].push_back({t[1], t[2]});

        vector<bool> seen(n + 1, false);
        priority_queue<pair<int, int>> pq;
        pq.push({0, k});
        int reached = 0, last = 0;
        while (!pq.empty()) {
            auto [d, u] = pq.top();
            pq.pop();
            if (seen[u]) continue;
            seen[u] = true;
            reached++;
            last = max(last, d);
            for (auto [v, w] : adj[u]) {
                if (!seen[v]) pq.push({d + w, v});
            }
        }
        return reached == n ? last : -1;
    }
};
